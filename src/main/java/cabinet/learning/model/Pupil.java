package cabinet.learning.model;

/**
 * Somebody whose answers are kept. One player, such as a family's computer, may have many.
 *
 * @param key stays the same when the name changes
 * @param age in years, on joining the register
 */
public record Pupil(long key, String name, int age) {}
