package cabinet.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;

/** The ways in which a database's files go bad. */
enum Damage {
  ANY_BIT {
    @Override
    byte[] spoil(byte[] file, Random random) {
      return flip(file, random.nextInt(file.length), random);
    }
  },
  /** Where a page says what it is and where its rows are. */
  PAGE_HEADER_BIT {
    @Override
    byte[] spoil(byte[] file, Random random) {
      return flip(file, page(file, random) + random.nextInt(16), random);
    }
  },
  FILE_HEADER_BIT {
    @Override
    byte[] spoil(byte[] file, Random random) {
      return flip(file, random.nextInt(112), random);
    }
  },
  SCHEMA_BIT {
    @Override
    byte[] spoil(byte[] file, Random random) {
      return flipNear("CREATE ", 400, file, random);
    }
  },
  RUN_BIT {
    @Override
    byte[] spoil(byte[] file, Random random) {
      return flipNear("RANKED", 50, file, random);
    }
  },
  PLAYER_BIT {
    @Override
    byte[] spoil(byte[] file, Random random) {
      return flipNear(random.nextBoolean() ? "BANNED" : "Bo", 30, file, random);
    }
  },
  ZEROED_PAGES {
    @Override
    byte[] spoil(byte[] file, Random random) {
      for (int pages = 1 + random.nextInt(3); pages > 0; pages--) {
        int start = random.nextInt(8) == 0 ? 0 : page(file, random);
        Arrays.fill(file, start, start + PAGE, (byte) 0);
      }
      return file;
    }
  },
  RUBBISH {
    @Override
    byte[] spoil(byte[] file, Random random) {
      byte[] rubbish = new byte[random.nextBoolean() ? 512 : PAGE];
      random.nextBytes(rubbish);
      System.arraycopy(
          rubbish,
          0,
          file,
          rubbish.length * random.nextInt(file.length / rubbish.length),
          rubbish.length);
      return file;
    }
  },
  TRUNCATION {
    @Override
    byte[] spoil(byte[] file, Random random) {
      int[] lengths = {0, file.length - PAGE, page(file, random), random.nextInt(file.length)};
      return Arrays.copyOf(file, lengths[random.nextInt(lengths.length)]);
    }
  },
  LOG_BIT {
    @Override
    byte[] spoil(byte[] file, Random random) {
      return ANY_BIT.spoil(file, random);
    }
  },
  LOG_TRUNCATION {
    @Override
    byte[] spoil(byte[] file, Random random) {
      return Arrays.copyOf(file, random.nextInt(3) == 0 ? 0 : random.nextInt(file.length));
    }
  };

  private static final int PAGE = 4096;

  abstract byte[] spoil(byte[] file, Random random);

  boolean isOneBit() {
    return name().endsWith("_BIT");
  }

  boolean isToTheLog() {
    return name().startsWith("LOG_");
  }

  private static int page(byte[] file, Random random) {
    return PAGE * random.nextInt(file.length / PAGE);
  }

  private static byte[] flip(byte[] file, int at, Random random) {
    file[at] ^= (byte) (1 << random.nextInt(8));
    return file;
  }

  private static byte[] flipNear(String text, int reach, byte[] file, Random random) {
    List<Integer> places =
        Pattern.compile(text)
            .matcher(new String(file, ISO_8859_1))
            .results()
            .map(found -> found.start())
            .toList();
    int at = places.get(random.nextInt(places.size())) + random.nextInt(-reach, reach);
    return flip(file, Math.clamp(at, 0, file.length - 1), random);
  }
}
