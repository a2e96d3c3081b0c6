/** The seconds of one run: on the clock, and of all its threads on a processor. */
record Timing(double wall, double cpu) {}
