/** A user's program. */
module example {
  requires org.limber;
  requires org.limber.provider;
}
