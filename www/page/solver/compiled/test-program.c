/* Undoku's test program, for C and C++. Run it, and paste what it prints into Your solver. */
$INCLUDES$
#define UNDOKU_SIZE $SIZE$
#define UNDOKU_CELLS (UNDOKU_SIZE * UNDOKU_SIZE)
#define UNDOKU_FIRST_ROW $FIRST_ROW$
#define UNDOKU_RUNS_MAIN $RUNS_MAIN$

#define UNDOKU_EACH(statement) \
  do { int undoku_k; for (undoku_k = 0; undoku_k < UNDOKU_CELLS; undoku_k++) statement; } while (0)
#define UNDOKU_CELL(board) \
  (board)[UNDOKU_FIRST_ROW + undoku_k / UNDOKU_SIZE][UNDOKU_FIRST_ROW + undoku_k % UNDOKU_SIZE]
#define the_puzzle(board, blank) UNDOKU_EACH(UNDOKU_CELL(board) = undoku_given(undoku_k, blank))
#define the_board(board) UNDOKU_EACH(undoku_answer(undoku_k, UNDOKU_CELL(board)))
#define undoku_show(board) UNDOKU_EACH(undoku_step(undoku_k, UNDOKU_CELL(board)))
#define run_main() return
int undoku_given(int cell, int blank);
void undoku_answer(int cell, long value);
void undoku_step(int cell, long value);
void the_result(long value);
void the_input(const char *before, const char *between, const char *after_row, char blank);

#if !UNDOKU_RUNS_MAIN
#define main undoku_unused_main
#endif
#line 1 "your code"
$CODE$
#line 1 "the call"
static void undoku_call(void) { $CALL$ ; }
#line 1 "the test"
#undef main
$UNDEFINE$

/* Each puzzle gets a process of its own, so globals start afresh and a crash costs only that one. */
#include <stdio.h>
#ifdef _WIN32
#include <io.h>
#include <process.h>
#include <stdlib.h>
#define pipe(ends) _pipe(ends, 4096, 0)
#endif
/* windows.h and unistd.h would take names that solvers use, such as read and link. */
#ifdef __cplusplus
extern "C" {
#endif
#ifdef _WIN32
__declspec(dllimport) void __stdcall Sleep(unsigned long);
#else
int fork(void), pipe(int *), dup(int), dup2(int, int), waitpid(int, int *, int);
unsigned alarm(unsigned);
FILE *fdopen(int, const char *);
void exit(int);
#endif
#ifdef __cplusplus
}
#endif

enum { UNDOKU_SECONDS = $SECONDS$, UNDOKU_MOST_CHANGES = $MOST_CHANGES$, UNDOKU_TIMED_OUT = 14 };
/* A child sends these among its output. They only decide which run is recorded. */
enum { UNDOKU_SOLVED = 30, UNDOKU_CLAIMED = 31 };

/* Each has its number of solutions after it. The last is the puzzle that the page showed. */
static const char *undoku_puzzles[] = {
$PUZZLES$
};
static const char *undoku_puzzle;
static int undoku_blank, undoku_changes_left;
static FILE *undoku_report;

static int undoku_fills(const char *board) {
  int k;
  for (k = 0; k < UNDOKU_CELLS; k++)
    if (undoku_puzzle[k] == '.' ? board[k] < '1' || board[k] > '9' : board[k] != undoku_puzzle[k]) return 0;
  return 1;
}

static int undoku_solves(const char *board) {
  int n = UNDOKU_SIZE, high = n == 9 ? 3 : 2, wide = n / high, a, b;
  for (a = 0; a < UNDOKU_CELLS; a++)
    for (b = 0; b < a; b++) {
      int same_box = a / n / high == b / n / high && a % n / wide == b % n / wide;
      if (board[a] == board[b] && (a / n == b / n || a % n == b % n || same_box)) return 0;
    }
  return undoku_fills(board);
}

/* Digits are characters if the blank is one. */
int undoku_given(int cell, int blank) {
  undoku_blank = blank;
  return undoku_puzzle[cell] == '.' ? blank : undoku_puzzle[cell] - (blank < ' ' ? '0' : 0);
}

void undoku_answer(int cell, long value) {
  static char board[UNDOKU_CELLS + 1];
  long digit = value - (undoku_blank < ' ' ? 0 : '0');
  board[cell] = value == undoku_blank ? '.' : digit < 1 || digit > UNDOKU_SIZE ? '?' : (char)('0' + digit);
  if (cell < UNDOKU_CELLS - 1) return;
  fprintf(undoku_report, "; board=%s", board);
  if (undoku_solves(board)) putchar(UNDOKU_SOLVED);
}

void undoku_step(int cell, long value) {
  static const char base36[] = "0123456789abcdefghijklmnopqrstuvwxyz";
  static int held[UNDOKU_CELLS], has_changed;
  int digit = (int)(value >= '0' && value <= '9' ? value - '0' : value > 0 && value <= 9 ? value : 0);
  if (digit != held[cell] && undoku_changes_left > 0) {
    int change = cell * 10 + (held[cell] = digit);
    fprintf(undoku_report, "%s%c%c", --undoku_changes_left % 40 ? "" : "\n", base36[change / 36], base36[change % 36]);
    has_changed = 1;
  }
  if (cell == UNDOKU_CELLS - 1 && has_changed) {
    fputc(undoku_changes_left > 0 ? '.' : '!', undoku_report);
    has_changed = 0;
  }
}

void the_result(long value) {
  fprintf(undoku_report, "; returned=%ld", value);
  if (value == 1) putchar(UNDOKU_CLAIMED);
}

void the_input(const char *before, const char *between, const char *after_row, char blank) {
  int ends[2], k;
  FILE *input;
  if (pipe(ends) != 0) exit(1);
  input = fdopen(ends[1], "w");
  fputs(before, input);
  for (k = 0; k < UNDOKU_CELLS; k++)
    fprintf(input, "%c%s", undoku_puzzle[k] == '.' ? blank : undoku_puzzle[k], (k + 1) % UNDOKU_SIZE ? between : after_row);
  fclose(input);
  dup2(ends[0], 0);
}

#ifdef _WIN32
static void undoku_watchdog(void *unused) {
  Sleep(1000 * UNDOKU_SECONDS);
  _exit(UNDOKU_TIMED_OUT);
}
#endif

static void undoku_be_child(int index, int records, int output) {
  undoku_puzzle = undoku_puzzles[index];
  undoku_changes_left = records ? UNDOKU_MOST_CHANGES : 0;
  undoku_report = fdopen(dup(1), "w");
  setvbuf(undoku_report, NULL, _IONBF, 0);
  dup2(output, 1);
  dup2(output, 2);
  /* A pause that waits for a key gets the end of the input. */
  the_input("", "", "", '0');
  while (getchar() != EOF) {}
  clearerr(stdin);
#ifdef _WIN32
  _beginthread(undoku_watchdog, 0, NULL);
#else
  alarm(UNDOKU_SECONDS);
#endif
  undoku_call();
  if (!UNDOKU_RUNS_MAIN) exit(0);
}

/* Reports the full boards among the digits that a child prints. Says whether the run looks right. */
static int undoku_read_output(FILE *output) {
  char window[UNDOKU_CELLS + 1] = "";
  long digits = 0, solved_at = 0;
  int c, k, last = 0, is_escape = 0, is_solved = 0, has_claimed = 0, has_misprinted = 0;
  char printed[2][UNDOKU_CELLS + 1] = {"", ""};
  for (; (c = getc(output)) != EOF; last = c) {
    is_solved |= c == UNDOKU_SOLVED;
    has_claimed |= c == UNDOKU_CLAIMED;
    is_escape = c == 27 || (is_escape && (c == '[' || c < 'A'));
    if (is_escape || c < '0' || c > '9') continue;
    for (k = 1; k < UNDOKU_CELLS; k++) window[k - 1] = window[k];
    window[UNDOKU_CELLS - 1] = last == '-' && c == '1' ? '0' : (char)c;
    digits++;
    if (!undoku_fills(window)) continue;
    if (undoku_solves(window)) solved_at = digits;
    else has_misprinted = 1;
    sprintf(printed[solved_at == digits], "%s", window);
  }
  if (digits) printf("; printed=%ld,%ld,%s,%s", digits, digits - solved_at, printed[1], printed[0]);
  if (undoku_puzzle[UNDOKU_CELLS + 1] == '0') return !has_claimed && !has_misprinted && !is_solved;
  return (is_solved || solved_at) && !has_misprinted;
}

enum undoku_end { UNDOKU_PASSED, UNDOKU_FAILED, UNDOKU_STOPPED, UNDOKU_IS_CHILD };

static enum undoku_end undoku_try(int index, int records) {
  int ends[2], status = 0, looks_right, cause;
  FILE *output;
  undoku_puzzle = undoku_puzzles[index];
  if (records) printf("steps=%.*s,\n", UNDOKU_CELLS, undoku_puzzle);
  else printf("test=%d", index + 1);
  fflush(stdout);
  {
#ifdef _WIN32
    char job[64];
    intptr_t child = pipe(ends);
    sprintf(job, "UNDOKU_JOB=%d %d %d", index, records, ends[1]);
    _putenv(job);
    if (child == 0) child = _spawnl(_P_NOWAIT, _pgmptr, "undoku", NULL);
#else
    int child = pipe(ends) == 0 ? fork() : -1;
    if (child == 0) return undoku_be_child(index, records, ends[1]), UNDOKU_IS_CHILD;
#endif
    if (child == -1) return printf("; ended=refused;\n"), UNDOKU_STOPPED;
    fclose(fdopen(ends[1], "w"));
    looks_right = undoku_read_output(output = fdopen(ends[0], "r"));
    fclose(output);
#ifdef _WIN32
    _cwait(&status, child, 0);
    /* Windows has codes for what other systems call signals: 3 is abort's. */
    cause = status == UNDOKU_TIMED_OUT ? status : status == 3 ? 6 : status == (int)0xC0000094 ? 8 : status < -255 ? 11 : 0;
#else
    waitpid(child, &status, 0);
    cause = status & 127;
#endif
  }
  if (cause == UNDOKU_TIMED_OUT) return printf("; ended=time;\n"), UNDOKU_STOPPED;
  printf(cause ? "; ended=signal,%d;\n" : "; ended=;\n", cause);
  return looks_right && (!cause || undoku_puzzle[UNDOKU_CELLS + 1] == '0') ? UNDOKU_PASSED : UNDOKU_FAILED;
}

/* Returns only in a child that is to run the solver's own main. */
static int undoku_test(void) {
  int tests = (int)(sizeof undoku_puzzles / sizeof *undoku_puzzles) - 1, index, witness = -1;
  enum undoku_end end = UNDOKU_PASSED;
#ifdef _WIN32
  int records, output;
  if (getenv("UNDOKU_JOB") && sscanf(getenv("UNDOKU_JOB"), "%d %d %d", &index, &records, &output) == 3)
    return undoku_be_child(index, records, output), 0;
#endif
  printf("undoku=$FINGERPRINT$;\n");
  for (index = 0; index < tests && end != UNDOKU_STOPPED; index++) {
    if ((end = undoku_try(index, 0)) == UNDOKU_IS_CHILD) return 0;
    /* The first failure, unless that is on a puzzle with no solution and a later one is not. */
    if (end == UNDOKU_FAILED && (witness < 0 || (undoku_puzzles[witness][UNDOKU_CELLS + 1] == '0' && undoku_puzzle[UNDOKU_CELLS + 1] != '0')))
      witness = index;
  }
  printf("tested=%d;\n", index);
  if ($SHOWS_STEPS$ && witness >= 0 && undoku_try(witness, 1) == UNDOKU_IS_CHILD) return 0;
  if ($SHOWS_STEPS$ && end != UNDOKU_STOPPED && undoku_try(tests, 1) == UNDOKU_IS_CHILD) return 0;
  exit(0);
}

#if !UNDOKU_RUNS_MAIN
int main(void) { return undoku_test(); }
#elif defined __cplusplus
static int undoku_before_main = undoku_test();
#else
__attribute__((constructor)) static void undoku_before_main(void) { undoku_test(); }
#endif
