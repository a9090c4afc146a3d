/*
 * Plays footage through ncurses, for EncoderBench.
 *   ncurses-peer ROWS COLUMNS CHANGES STREAM
 * CHANGES holds the cells that change from frame to frame. The terminal's bytes go to STREAM, and
 * the processor time of all frames but the first, in nanoseconds, to standard output.
 */
#define _XOPEN_SOURCE 700
#include <curses.h>
#include <locale.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* A row of -1 ends a frame. */
struct change {
  int32_t row, column, glyph, ink, paper, bold, inverse;
};

struct step {
  int row, column;
  cchar_t cell;
};

static void require(int holds, const char *what) {
  if (!holds) {
    fprintf(stderr, "ncurses-peer needs %s\n", what);
    exit(1);
  }
}

static long long cpu_nanos(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * 1000000000LL + now.tv_nsec;
}

/* Colour pairs and cells are made beforehand, so that only drawing is timed. */
static struct step *prepare(FILE *changes, size_t *count) {
  fseek(changes, 0, SEEK_END);
  *count = (size_t)ftell(changes) / sizeof(struct change);
  rewind(changes);
  struct step *steps = calloc(*count, sizeof *steps);
  require(steps != NULL, "more memory");
  struct change change;
  for (struct step *step = steps; fread(&change, sizeof change, 1, changes) == 1; step++) {
    step->row = change.row;
    step->column = change.column;
    if (change.row >= 0) {
      wchar_t text[] = {change.glyph, 0};
      attr_t attributes = (change.bold ? A_BOLD : 0) | (change.inverse ? A_REVERSE : 0);
      setcchar(&step->cell, text, attributes, (short)alloc_pair(change.ink, change.paper), NULL);
    }
  }
  return steps;
}

int main(int argc, char **argv) {
  require(argc == 5, "ROWS COLUMNS CHANGES STREAM");
  require(setlocale(LC_ALL, "C.UTF-8") || setlocale(LC_ALL, "en_US.UTF-8"), "a UTF-8 locale");
  setenv("LINES", argv[1], 1);
  setenv("COLUMNS", argv[2], 1);
  FILE *changes = fopen(argv[3], "rb");
  FILE *stream = fopen(argv[4], "wb");
  require(changes && stream, "files that it can open");
  require(newterm("xterm-256color", stream, stdin) != NULL, "the terminfo of xterm-256color");
  start_color();
  nonl();
  curs_set(0);
  typeahead(-1);
  leaveok(stdscr, TRUE);
  idlok(stdscr, TRUE);

  size_t count;
  struct step *steps = prepare(changes, &count);
  long long start = 0;
  for (struct step *step = steps; step < steps + count; step++) {
    if (step->row >= 0) {
      mvadd_wch(step->row, step->column, &step->cell);
    } else {
      refresh();
      start = start ? start : cpu_nanos();
    }
  }
  printf("%lld\n", cpu_nanos() - start);
  /* No endwin: the stream ends on the last picture, which the benchmark checks. */
  return 0;
}
