package cabinet.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.engine.recording.Bytes;

/** What proves who a player is. Only its digest is ever kept. */
public record Credential(Kind kind, String digest) {
  /** An SSH public key, a browser's token, or a personal code. */
  public enum Kind {
    KEY,
    TOKEN,
    CODE
  }

  public static Credential of(Kind kind, String secret) {
    return new Credential(kind, Bytes.digest(secret.getBytes(UTF_8)));
  }
}
