$HEADER$ public class Main { public static void main(String[] arguments) throws Exception { Undoku.test(); } } interface YourCode { $CODE$

class UndokuCall extends Undoku { static void call() throws Throwable { $CALL$ ; } }
}

/**
 * Undoku's test program. Run it, and paste what it prints into Your solver.
 *
 * Your code keeps its line numbers. It stands in an interface, where its classes may have any name
 * and be public, and where the call can reach what is private.
 */
class Undoku {
    static final int SIZE = $SIZE$, CELLS = SIZE * SIZE, FIRST_ROW = $FIRST_ROW$;
    static final int SECONDS = $SECONDS$, MOST_CHANGES = $MOST_CHANGES$;
    static final int PASSED = 0, FAILED = 1, STOPPED = 2;

    /** Each has its number of solutions after it. The last is the puzzle that the page showed. */
    static final String[] PUZZLES = {
$PUZZLES$
    };

    private static String puzzle;
    private static final StringBuffer steps = new StringBuffer(), results = new StringBuffer();
    private static final int[] held = new int[CELLS];
    private static int blank, changesLeft;
    private static volatile boolean isSolved, hasClaimed;
    private static volatile Throwable thrown;

    static void test() throws Exception {
        // System.exit waits for this hook, so a solver that calls it stops only its own thread.
        java.util.concurrent.Semaphore never = new java.util.concurrent.Semaphore(0);
        Runtime.getRuntime().addShutdownHook(new Thread(never::acquireUninterruptibly));
        java.io.PrintStream report = System.out, errors = System.err;
        try {
            report.println("undoku=$FINGERPRINT$;");
            int tests = PUZZLES.length - 1, index = 0, witness = -1, end = PASSED;
            for (; index < tests && end != STOPPED; index++) {
                end = runAfresh(index, false, report);
                // The first failure, unless that is on a puzzle with no solution and a later one is not.
                if (end == FAILED && (witness < 0 || PUZZLES[witness].endsWith("0") && !PUZZLES[index].endsWith("0")))
                    witness = index;
            }
            report.println("tested=" + index + ";");
            if ($SHOWS_STEPS$ > 0 && witness >= 0) runAfresh(witness, true, report);
            if ($SHOWS_STEPS$ > 0 && end != STOPPED) runAfresh(tests, true, report);
        } catch (Throwable error) {
            error.printStackTrace(errors);
        }
        report.flush();
        Runtime.getRuntime().halt(0);
    }

    /** Loads every class again, so that static fields start afresh. */
    private static int runAfresh(int index, boolean records, java.io.PrintStream report) throws Exception {
        ClassLoader loader = new ClassLoader(ClassLoader.getSystemClassLoader().getParent()) {
            @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
                java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
                try (java.io.InputStream file = Undoku.class.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
                    byte[] chunk = new byte[8192];
                    for (int length; (length = file.read(chunk)) > 0; ) bytes.write(chunk, 0, length);
                } catch (java.io.IOException | NullPointerException missing) {
                    throw new ClassNotFoundException(name);
                }
                return defineClass(name, bytes.toByteArray(), 0, bytes.size());
            }
        };
        java.lang.reflect.Method run = loader.loadClass(Undoku.class.getName())
            .getDeclaredMethod("run", int.class, boolean.class, java.io.PrintStream.class);
        run.setAccessible(true);
        return (Integer) run.invoke(null, index, records, report);
    }

    private static int run(int index, boolean records, java.io.PrintStream report) throws Exception {
        puzzle = PUZZLES[index];
        changesLeft = records ? MOST_CHANGES : 0;
        report.print(records ? "steps=" + puzzle.substring(0, CELLS) + ",\n" : "test=" + (index + 1));
        report.flush();
        Printed printed = new Printed();
        System.setOut(new java.io.PrintStream(printed));
        System.setErr(System.out);
        System.setIn(new java.io.ByteArrayInputStream(new byte[0]));
        Thread solver = new Thread(() -> {
            try {
                YourCode.UndokuCall.call();
            } catch (Throwable error) {
                // A question such as "Another one?" finds the input at its end, which is no mistake.
                boolean asks = error instanceof java.util.NoSuchElementException && !(error instanceof java.util.InputMismatchException)
                    && error.getStackTrace()[0].getClassName().equals("java.util.Scanner");
                if (!asks) thrown = error;
            }
        });
        solver.start();
        boolean isLate = true;
        for (long end = System.nanoTime() + SECONDS * 1_000_000_000L; isLate && System.nanoTime() < end; ) {
            solver.join(10);
            isLate = solver.isAlive() && !java.util.Arrays.toString(solver.getStackTrace()).contains("java.lang.Runtime.exit");
        }
        report.println(steps + ";" + results + printed + " ended=" + (isLate ? "time" : describe(thrown)) + ";");
        if (isLate) return STOPPED;
        boolean looksRight = puzzle.endsWith("0") ? !hasClaimed : thrown == null && (isSolved || printed.solvedAt > 0);
        return looksRight && printed.wrong.isEmpty() ? PASSED : FAILED;
    }

    private static String describe(Throwable error) {
        if (error == null) return "";
        if (error instanceof OutOfMemoryError) return "memory";
        if (error instanceof ExceptionInInitializerError) error = error.getCause();
        int line = java.util.Arrays.stream(error.getStackTrace())
            .filter(frame -> frame.getClassName().matches(".*YourCode\\$(?!UndokuCall).*"))
            .mapToInt(StackTraceElement::getLineNumber).findFirst().orElse(0);
        String message = error.toString().replace("YourCode$", "").replaceAll("[^!-:<-~]+", "~");
        return "error," + line + "," + message.substring(0, Math.min(160, message.length()));
    }

    /** Finds the full boards among the digits that the solver prints. */
    private static class Printed extends java.io.OutputStream {
        final StringBuilder window = new StringBuilder();
        long digits, solvedAt;
        String solution = "", wrong = "";
        int last;
        boolean isEscape;

        @Override public void write(int c) {
            isEscape = c == 27 || isEscape && (c == '[' || c < 'A');
            boolean isMinusOne = last == '-' && c == '1';
            last = c;
            if (isEscape || c < '0' || c > '9') return;
            window.append(isMinusOne ? '0' : (char) c).delete(0, Math.max(0, window.length() - CELLS));
            if (++digits < CELLS || !fills(window)) return;
            if (solves(window)) {
                solution = window.toString();
                solvedAt = digits;
            } else wrong = window.toString();
        }

        @Override public String toString() {
            return digits == 0 ? "" : " printed=" + digits + "," + (digits - solvedAt) + "," + solution + "," + wrong + ";";
        }
    }

    private static boolean fills(CharSequence board) {
        for (int k = 0; k < CELLS; k++) {
            char given = puzzle.charAt(k), c = board.charAt(k);
            if (given == '.' ? c < '1' || c > '9' : c != given) return false;
        }
        return true;
    }

    private static boolean solves(CharSequence board) {
        int n = SIZE, high = n == 9 ? 3 : 2, wide = n / high;
        for (int a = 0; a < CELLS; a++)
            for (int b = 0; b < a; b++) {
                boolean sameBox = a / n / high == b / n / high && a % n / wide == b % n / wide;
                if (board.charAt(a) == board.charAt(b) && (a / n == b / n || a % n == b % n || sameBox)) return false;
            }
        return fills(board);
    }

    /** A board is an array of rows, or of all its cells. */
    private static int valueAt(Object board, int cell) {
        if (board instanceof Object[]) return valueAt(((Object[]) board)[FIRST_ROW + cell / SIZE], FIRST_ROW + cell % SIZE);
        return java.lang.reflect.Array.getInt(board, cell);
    }

    private static void put(Object board, int cell, int value) {
        if (board instanceof Object[]) put(((Object[]) board)[FIRST_ROW + cell / SIZE], FIRST_ROW + cell % SIZE, value);
        else if (board instanceof char[]) ((char[]) board)[cell] = (char) value;
        else java.lang.reflect.Array.setByte(board, cell, (byte) value);
    }

    /** Digits are characters if the blank is one. */
    static <Board> Board the_puzzle(Board board, int mark) {
        blank = mark;
        for (int k = 0; k < CELLS; k++)
            put(board, k, puzzle.charAt(k) == '.' ? blank : puzzle.charAt(k) - (blank < ' ' ? '0' : 0));
        return board;
    }

    static void the_board(Object board) {
        if (board == null || java.lang.reflect.Array.getLength(board) < SIZE) return;
        StringBuilder text = new StringBuilder();
        for (int k = 0; k < CELLS; k++) {
            int value = valueAt(board, k), digit = value - (blank < ' ' ? 0 : '0');
            text.append(value == blank ? '.' : digit < 1 || digit > SIZE ? '?' : (char) ('0' + digit));
        }
        results.append(" board=" + text + ";");
        isSolved |= solves(text);
    }

    static void the_result(boolean value) {
        the_result(value ? 1 : 0);
    }

    static void the_result(long value) {
        results.append(" returned=" + value + ";");
        hasClaimed = value == 1;
    }

    static void the_input(String before, String between, String afterRow, char mark) {
        StringBuilder text = new StringBuilder(before);
        for (int k = 0; k < CELLS; k++)
            text.append(puzzle.charAt(k) == '.' ? mark : puzzle.charAt(k)).append((k + 1) % SIZE > 0 ? between : afterRow);
        System.setIn(new java.io.ByteArrayInputStream(text.toString().getBytes()));
    }

    static void show(Object board) {
        int length = steps.length();
        for (int k = 0; k < CELLS && changesLeft > 0; k++) {
            int value = valueAt(board, k), digit = value >= '0' && value <= '9' ? value - '0' : value > 0 && value <= 9 ? value : 0;
            if (digit == held[k]) continue;
            held[k] = digit;
            steps.append(--changesLeft % 40 > 0 ? "" : "\n").append(Integer.toString(36 * 36 + k * 10 + digit, 36).substring(1));
        }
        if (steps.length() > length) steps.append(changesLeft > 0 ? '.' : '!');
    }
}
