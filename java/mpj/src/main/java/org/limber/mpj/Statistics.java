package org.limber.mpj;

import java.time.Duration;

/**
 * What a cluster has done since it started. Each time is a sum over all chunks. The three phases
 * overlap, so together they exceed the time on the clock.
 *
 * @param chunks the chunks of jobs that were sent to workers
 * @param resent how many of those had been sent before, to a worker that was lost, slow or busy
 * @param scatter the coordinator's time in packing, sealing and sending jobs
 * @param compute the workers' time in running jobs, whatever their number of threads
 * @param gather the coordinator's time in opening, unpacking and storing results
 */
public record Statistics(
    long chunks, long resent, Duration scatter, Duration compute, Duration gather) {}
