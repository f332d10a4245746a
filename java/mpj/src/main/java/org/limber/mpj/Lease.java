package org.limber.mpj;

/** A chunk in the hands of a worker, from the time when it was sent until the worker answers. */
record Lease(long id, Chunk chunk, Member holder, long sentAt) {}
