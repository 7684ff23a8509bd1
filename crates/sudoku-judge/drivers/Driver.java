// Runs the solution in Solution.java. README.md in this folder has the protocol.
// It keeps to what Java 8 has.
package learner;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;

final class JudgeDriver {
    /** LeetCode supplies this class from JavaFX. */
    @SuppressWarnings("serial")
    public static class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
        public Pair(K key, V value) {
            super(key, value);
        }
    }

    static char[][] rows(String line) {
        char[][] board = new char[9][];
        for (int r = 0; r < 9; r++) board[r] = line.substring(9 * r, 9 * r + 9).toCharArray();
        return board;
    }

    static int countValid(char[][][] boards) {
        int valid = 0;
        for (char[][] board : boards) if (new Solution().isValidSudoku(board)) valid++;
        return valid;
    }

    /** Runs the static initialisers, so that what they print is not blamed on a board. */
    static void load() throws ClassNotFoundException {
        System.setIn(new ByteArrayInputStream(new byte[0]));
        for (String file : new File(System.getProperty("java.class.path"), "learner").list()) {
            Class.forName("learner." + file.replace(".class", ""));
        }
        System.out.print("\u001e!");
        System.err.print("\u001e!");
    }

    static void watch(Thread thread) {
        new Timer(true).schedule(new TimerTask() {
            @Override
            public void run() {
                System.err.println(Arrays.asList(thread.getStackTrace()));
                Runtime.getRuntime().halt(1);
            }
        }, 1000);
    }

    public static void main(String[] arguments) throws Exception {
        PrintStream replies = System.out;
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        load();
        if (Arrays.asList(arguments).contains("watch")) watch(Thread.currentThread());
        List<String> lines = new ArrayList<>();
        for (String line; (line = requests.readLine()) != null; replies.flush()) {
            String[] words = line.split(" ");
            if (words.length == 2) {
                int first = Integer.parseInt(words[0]);
                char[][][] boards = new char[Integer.parseInt(words[1])][][];
                for (int n = 0; n < boards.length; n++) boards[n] = rows(lines.get((first + n) % lines.size()));
                long start = System.nanoTime();
                int valid = countValid(boards);
                long elapsed = System.nanoTime() - start;
                replies.print("\u001e~" + elapsed + " " + valid + "\n");
            } else {
                lines.add(line);
                char[][] board = rows(line);
                replies.print("\u001e~" + new Solution().isValidSudoku(board) + "\n");
            }
        }
    }
}
