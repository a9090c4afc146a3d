package cabinet.kernel;

/** What one player's kernel may do: how its runs are ranked at best, and when it is out of room. */
public record Allowance(Ranking ranking, Runnable requireStorage) {
  public static final Allowance UNLIMITED = new Allowance(Ranking.RANKED, () -> {});
}
