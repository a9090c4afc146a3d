package cabinet.kernel.saving;

/**
 * The right to write to a run. It lapses when anyone leases the run again, which raises the epoch.
 *
 * @param generation names the database, in which alone the run's id means this run
 * @param startedAt tells the run from another of its id, in a database that has been restored
 */
public record Lease(long generation, long run, long startedAt, long pid, long epoch) {}
