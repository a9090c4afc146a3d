package cabinet.tools.calcula.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.games.calcula.maths.Examiner;
import cabinet.testing.Programs;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The real {@code cabinet calcula} on a pipe, and a pupil who knows only what it prints. */
public final class Conversation implements AutoCloseable {
  private static final Pattern QUESTION =
      Pattern.compile("(?m)^Question( \\(second try\\))?: (.*)$");
  private static final Pattern GUARDED = Pattern.compile("to make (.*) face you");

  private final Process process;
  private final Reader replies;
  private final StringBuilder transcript = new StringBuilder();
  private String reply = "";

  public Conversation(Path home, String... options) throws IOException {
    ProcessBuilder builder =
        Programs.cabinet(
            home, Stream.concat(Stream.of("calcula"), Stream.of(options)).toArray(String[]::new));
    builder.environment().put("LC_ALL", "C.UTF-8");
    process = builder.redirectErrorStream(true).start();
    replies = process.inputReader(UTF_8);
    listen();
  }

  /** Types a line, and returns all that is printed up to the next prompt or the end. */
  public String say(String line) throws IOException {
    process.getOutputStream().write((line + "\n").getBytes(UTF_8));
    process.getOutputStream().flush();
    return listen();
  }

  public Optional<String> question() {
    return QUESTION.matcher(reply).results().map(match -> match.group(2)).findFirst();
  }

  /** Answers the question, so far from the truth. */
  public String answer(int error) throws IOException {
    return say(Long.toString(Examiner.solve(question().orElseThrow()) + error));
  }

  /** Follows {@code look} to the nearest chest, gate or creature that will fight, and meets it. */
  public void seek() throws IOException {
    String boss =
        GUARDED
            .matcher(say("map"))
            .results()
            .map(match -> match.group(1))
            .findFirst()
            .orElse("Signpost");
    String route =
        say("look")
            .lines()
            .filter(line ->
                line.contains(": ")
                    && Stream.of("Penny", "Signpost", boss).noneMatch(line::startsWith))
            .findFirst()
            .orElseThrow()
            .replaceAll(".*: (beside you)?", "");
    for (String leg : route.isEmpty() ? new String[0] : route.split(", ", -1)) {
      say(leg);
    }
    if (say("e").contains("Fight (f)")) {
      say("f");
    }
  }

  public boolean isOver() {
    return !reply.endsWith("\n> ");
  }

  public String transcript() {
    return transcript.toString();
  }

  /** Ends the input, and returns the exit status. */
  public int hangUp() throws IOException {
    process.getOutputStream().close();
    return process.onExit().join().exitValue();
  }

  /** Kills the program with no warning, as {@code kill -9} does. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  private String listen() throws IOException {
    StringBuilder heard = new StringBuilder();
    while (heard.indexOf("\n> ", heard.length() - 3) < 0) {
      int next = replies.read();
      if (next < 0) {
        break;
      }
      heard.append((char) next);
    }
    transcript.append(heard);
    reply = heard.toString();
    return reply;
  }
}
