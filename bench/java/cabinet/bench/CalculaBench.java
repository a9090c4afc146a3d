package cabinet.bench;

import cabinet.api.Dice;
import cabinet.api.Event;
import cabinet.games.calcula.maths.Examiner;
import cabinet.games.calcula.tutor.SimulatedPupil;
import cabinet.games.calcula.tutor.Syllabus;
import cabinet.games.calcula.tutor.Tutor;
import cabinet.learning.model.Answer;
import cabinet.learning.model.Mark;
import cabinet.testing.Programs;
import cabinet.tools.calcula.commands.Conversation;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** How soon Calcula asks its first question, how fast it answers, and how long a report takes. */
public final class CalculaBench {
  private static final int PUPILS = 300;
  private static final int ANSWERS = 2000;
  private static final int ANSWERS_A_DAY = 25;
  private static final int ROUNDS = 7;

  private CalculaBench() {}

  public static void main(String[] arguments) throws IOException, SQLException {
    Path school = school();
    Samples fresh = new Samples();
    Samples veteran = new Samples();
    Samples screen = new Samples();
    for (int round = 0; round < ROUNDS; round++) {
      fresh.add(launch(Homes.with(0, 0), "> ", "--plain"));
      veteran.add(launch(school, "> ", "--plain", "--pupil=Pupil 7"));
      screen.add(launch(school, "Tally Meadow", "--pupil=Pupil 7"));
    }
    fresh.print("first prompt, empty data folder");
    veteran.print("first prompt, resuming with 2,000 answers");
    screen.print("first full screen, resuming with 2,000 answers");
    playThrough(school).print("an answer and its reply through a pipe, saved");
    for (List<String> format :
        List.<List<String>>of(List.of(), List.of("--csv"), List.of("--html"))) {
      report(school, format)
          .print("report on 300 pupils x 2,000 answers " + String.join("", format));
    }
  }

  private static double launch(Path home, String awaited, String... options) throws IOException {
    String[] command =
        Stream.concat(Stream.of("./cabinet", "calcula"), Stream.of(options)).toArray(String[]::new);
    try (OnPty program = new OnPty(home, command)) {
      return program.await(awaited);
    }
  }

  private static Samples playThrough(Path home) throws IOException {
    Samples replies = new Samples();
    try (Conversation game = new Conversation(home, "--pupil=Pupil 8")) {
      while (!game.isOver()) {
        if (game.question().isEmpty()) {
          game.seek();
        } else {
          String answer = Long.toString(Examiner.solve(game.question().orElseThrow()));
          long start = System.nanoTime();
          game.say(answer);
          if (!game.isOver()) {
            replies.add(Samples.millisSince(start));
          }
        }
      }
    }
    return replies;
  }

  private static Samples report(Path home, List<String> format) throws IOException {
    Samples times = new Samples();
    for (int round = 0; round < 3; round++) {
      ProcessBuilder command = Programs.cabinet(home, "calcula", "report");
      command.command(Stream.concat(command.command().stream(), format.stream()).toList());
      long start = System.nanoTime();
      Process report = command.redirectOutput(home.resolve("report").toFile()).start();
      if (report.onExit().join().exitValue() != 0) {
        throw new IllegalStateException("the report failed");
      }
      times.add(Samples.millisSince(start));
    }
    return times;
  }

  /** A data folder in which simulated pupils have each played for 80 days. */
  private static Path school() throws IOException, SQLException {
    Path home = Homes.with(1, 0);
    try (Connection database =
            DriverManager.getConnection("jdbc:sqlite:" + home.resolve("cabinet.db"));
        PreparedStatement pupils =
            database.prepareStatement(
                "INSERT INTO pupils (id, player, key, name, folded_name, age, enrolled_at)"
                    + " VALUES (?1, 1, ?1, ?2, lower(?2), ?3, 0)");
        PreparedStatement answers =
            database.prepareStatement(
                "INSERT INTO answers (pupil, number, key, day, skill, band, purpose, hinted, answer,"
                    + " given, question) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")) {
      database.setAutoCommit(false);
      for (int pupil = 1; pupil <= PUPILS; pupil++) {
        int age = 6 + pupil % 9;
        insert(pupils, pupil, "Pupil " + pupil, age);
        List<Event> record = recordOf(pupil, age);
        for (int n = 0; n < ANSWERS; n++) {
          Answer answer = (Answer) ((Event.Keep) record.get(n)).entry();
          Mark mark = answer.mark();
          insert(
              answers,
              pupil,
              n + 1,
              answer.key(),
              mark.day(),
              mark.skill(),
              mark.band(),
              mark.purpose(),
              mark.hinted(),
              answer.expected(),
              answer.given(),
              answer.question());
        }
      }
      database.commit();
    }
    return home;
  }

  private static List<Event> recordOf(long seed, int age) {
    List<Event> record = new ArrayList<>();
    Tutor tutor = new Tutor(seed, Syllabus.of("", Map.of()), age);
    Dice dice = new Dice(seed);
    for (int day = 0; record.size() < ANSWERS; day++) {
      tutor.begin(20_700 + day * 7 / 5, record.size() + 100L * day);
      SimulatedPupil pupil = new SimulatedPupil(age + day / 40.0, dice);
      while (record.size() < (day + 1) * ANSWERS_A_DAY) {
        tutor.mark(pupil.answer(tutor.ask()), record::add);
      }
    }
    return record;
  }

  private static void insert(PreparedStatement statement, Object... values) throws SQLException {
    for (int i = 0; i < values.length; i++) {
      statement.setObject(i + 1, values[i]);
    }
    statement.executeUpdate();
  }
}
