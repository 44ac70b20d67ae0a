package judge;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/**
 * Runs a LeetCode class. Its arguments are CLASS METHOD READERS.
 * It avoids lambdas and `+` on strings, since their first use slows Java's start.
 */
public class JudgeDriver {
    static StringTokenizer words;

    static String text() throws Exception { return words.nextToken(); }
    static int number() throws Exception { return Integer.parseInt(text()); }
    static Object numbers() throws Exception { return list(int.class, "number"); }
    static Object lists() throws Exception { return list(int[].class, "numbers"); }
    static Object texts() throws Exception { return list(String.class, "text"); }

    static Object list(Class<?> type, String reader) throws Exception {
        Method read = JudgeDriver.class.getDeclaredMethod(reader);
        int length = number();
        Object items = Array.newInstance(type, length);
        for (int at = 0; at < length; at++) Array.set(items, at, read.invoke(null));
        return items;
    }

    /** An inner class needs an object of the class around it. */
    static Object make(Class<?> type) throws Exception {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> constructor =
            isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(make(outer)) : constructor.newInstance();
    }

    static Object call(Class<?> type, String name, Object[] arguments) throws Throwable {
        // Public methods are tried first, since a private helper may have the same name.
        List<Method> methods = new ArrayList<>(Arrays.asList(type.getMethods()));
        methods.addAll(Arrays.asList(type.getDeclaredMethods()));
        for (Method method : methods) {
            if (!method.getName().equals(name)) continue;
            method.setAccessible(true);
            try {
                boolean isStatic = Modifier.isStatic(method.getModifiers());
                return method.invoke(isStatic ? null : make(type), arguments);
            } catch (IllegalArgumentException otherParameters) {
                continue;
            } catch (InvocationTargetException thrown) {
                throw thrown.getCause();
            }
        }
        throw new NoSuchMethodException(name.concat(" with the parameters that LeetCode gives it"));
    }

    public static void main(String[] names) throws Throwable {
        PrintStream output = System.out;
        String[] readers = names[2].split(",");
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            words = new StringTokenizer(line);
            try {
                for (int calls = number(); calls > 0; calls--) {
                    Object[] arguments = new Object[readers.length];
                    for (int at = 0; at < readers.length; at++)
                        arguments[at] = JudgeDriver.class.getDeclaredMethod(readers[at]).invoke(null);
                    Object result = call(Class.forName(names[0]), names[1], arguments);
                    output.println("\n<<result>>".concat(String.valueOf(result)));
                }
            } catch (Throwable thrown) {
                thrown.printStackTrace();
                output.println("\n<<threw>>");
            }
            output.print("<<done>>");
            output.flush();
        }
    }
}
