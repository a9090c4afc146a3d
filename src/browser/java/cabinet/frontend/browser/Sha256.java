package cabinet.frontend.browser;

import java.util.Arrays;

/** SHA-256, as in FIPS 180-4. A browser's own is asynchronous, and only there over HTTPS. */
final class Sha256 {
  private static final int[] START = new int[8];
  private static final int[] ROUNDS = new int[64];

  // The constants are the first 32 bits of the fractions of the first primes' square and cube
  // roots.
  static {
    for (int number = 2, found = 0; found < ROUNDS.length; number++) {
      if (isPrime(number)) {
        if (found < START.length) {
          START[found] = (int) (long) (Math.sqrt(number) * 0x1p32);
        }
        ROUNDS[found++] = (int) (long) (Math.cbrt(number) * 0x1p32);
      }
    }
  }

  private Sha256() {}

  static byte[] of(byte[] message) {
    byte[] padded = Arrays.copyOf(message, (message.length + 72) / 64 * 64);
    padded[message.length] = (byte) 0x80;
    putInt(padded, padded.length - 8, message.length >>> 29);
    putInt(padded, padded.length - 4, message.length << 3);
    int[] hash = START.clone();
    int[] schedule = new int[64];
    for (int block = 0; block < padded.length; block += 64) {
      expand(padded, block, schedule);
      compress(schedule, hash);
    }
    byte[] digest = new byte[32];
    for (int i = 0; i < hash.length; i++) {
      putInt(digest, 4 * i, hash[i]);
    }
    return digest;
  }

  private static void expand(byte[] bytes, int block, int[] w) {
    for (int i = 0, at = block; i < 16; i++, at += 4) {
      w[i] =
          bytes[at] << 24
              | (bytes[at + 1] & 0xff) << 16
              | (bytes[at + 2] & 0xff) << 8
              | (bytes[at + 3] & 0xff);
    }
    for (int i = 16; i < 64; i++) {
      int x = w[i - 15];
      int y = w[i - 2];
      w[i] =
          w[i - 16]
              + (turn(x, 7) ^ turn(x, 18) ^ (x >>> 3))
              + w[i - 7]
              + (turn(y, 17) ^ turn(y, 19) ^ (y >>> 10));
    }
  }

  private static void compress(int[] schedule, int[] hash) {
    int[] v = hash.clone();
    for (int i = 0; i < 64; i++) {
      int a = v[0];
      int e = v[4];
      int first =
          v[7]
              + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25))
              + ((e & v[5]) ^ (~e & v[6]))
              + ROUNDS[i]
              + schedule[i];
      int second =
          (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & v[1]) ^ (a & v[2]) ^ (v[1] & v[2]));
      for (int j = 7; j > 0; j--) {
        v[j] = v[j - 1];
      }
      v[4] += first;
      v[0] = first + second;
    }
    for (int i = 0; i < hash.length; i++) {
      hash[i] += v[i];
    }
  }

  private static int turn(int word, int bits) {
    return Integer.rotateRight(word, bits);
  }

  private static void putInt(byte[] bytes, int at, int value) {
    for (int i = 0; i < 4; i++) {
      bytes[at + i] = (byte) (value >>> (24 - 8 * i));
    }
  }

  private static boolean isPrime(int number) {
    for (int factor = 2; factor * factor <= number; factor++) {
      if (number % factor == 0) {
        return false;
      }
    }
    return true;
  }
}
