package cabinet.learning.model;

/**
 * How one answer went. The game gives the skill, band and purpose their meaning.
 *
 * @param day days since 1970, in the local calendar
 * @param purpose why the question was asked
 */
public record Mark(
    long day, String skill, int band, String purpose, boolean right, boolean hinted) {}
