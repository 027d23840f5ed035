package banrye;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;

/**
 * Compiles a solution and chooses its method. In the working folder it reads `job`, and writes `outcome`
 * (JSON) and, on success, `bundle`. The job's lines are the file's name, the function asked for, the
 * result's type, the parameters' types, and then the source. Given an argument, it does so
 * anew for each line feed on the request channel.
 */
public final class Builder {
    private static final int SHOWN_ERRORS = 5;
    private static final Pattern UNKNOWN_CLASS =
            Pattern.compile("symbol: +(?:class |variable (?=\\p{Lu}\\p{Ll}))(\\S+)");
    private static final List<String> USUAL_PACKAGES = List.of("java.util", "java.util.function",
            "java.util.regex", "java.util.stream", "java.io", "java.math", "java.text", "java.time");

    private Builder() {}

    public static void main(String[] args) throws IOException, ClassNotFoundException {
        if (args.length == 0) {
            doJob();
            return;
        }
        try (InputStream requests = new FileInputStream(System.getenv("BANRYE_REQUESTS"));
                OutputStream replies = new FileOutputStream(System.getenv("BANRYE_REPLIES"))) {
            while (requests.read() >= 0) {
                doJob();
                replies.write('\n');
            }
        }
    }

    private static void doJob() throws IOException, ClassNotFoundException {
        String[] job = Files.readString(Path.of("job")).split("\n", 5);
        Files.writeString(Path.of("outcome"), build(job[0], job[1], job[2], job[3].split(" "), job[4]));
    }

    private static String build(String fileName, String asked, String returns, String[] parameters, String source)
            throws IOException, ClassNotFoundException {
        Compilation compiled = new Compilation(source, fileName);
        Collection<String> imports = compiled.foreignImports.keySet();
        if (!imports.isEmpty()) {
            // An editor adds imports that the code may never use.
            compiled = new Compilation(without(source, compiled.foreignImports.values()), fileName);
            if (hasUnresolvedNames(compiled)) return "{\"is\":\"missing\",\"names\":" + strings(imports) + "}";
        }
        if (!compiled.errors.isEmpty()) return refusal(compiled);

        Candidates candidates = new Candidates(compiled, returns, parameters);
        List<Method> others = candidates.plausible();
        Method chosen = candidates.named(asked.isEmpty() ? "solution" : asked);
        if (chosen == null && asked.isEmpty() && others.size() == 1) chosen = others.get(0);
        others.remove(chosen);
        List<String> names = new ArrayList<>(), places = new ArrayList<>();
        for (Method other : others) {
            String name = other.equals(candidates.named(other.getName())) ? other.getName() : Candidates.qualified(other);
            names.add(name);
            places.add("[" + Results.quoted(name) + "," + compiled.outline.line(other) + "]");
        }
        if (chosen == null) return "{\"is\":\"no_function\",\"candidates\":" + strings(names) + "}";

        compiled.bundle.owner = chosen.getDeclaringClass().getName();
        compiled.bundle.method = chosen.toString();
        compiled.bundle.returnsText = returns.equals("string") || returns.equals("string[]") && chosen.getReturnType() != char[].class;
        compiled.bundle.write("bundle");
        return "{\"is\":\"built\",\"unused_imports\":" + strings(imports) + ",\"entry\":{\"name\":" + Results.quoted(chosen.getName())
                + ",\"line\":" + compiled.outline.line(chosen) + ",\"others\":" + places + "}}";
    }

    private static String without(String source, Collection<long[]> ranges) {
        char[] letters = source.toCharArray();
        for (long[] range : ranges) {
            for (int index = (int) range[0]; index < range[1]; index++) {
                if (letters[index] != '\n') letters[index] = ' ';
            }
        }
        return new String(letters);
    }

    private static boolean hasUnresolvedNames(Compilation compiled) {
        for (Diagnostic<?> error : compiled.errors) {
            if (error.getCode().contains("cant.resolve") || error.getCode().contains("doesnt.exist")) return true;
        }
        return false;
    }

    /** With the classes that may be in the file's neighbours, if nothing else is wrong. */
    private static String refusal(Compilation compiled) {
        List<String> words = new ArrayList<>(), classes = new ArrayList<>();
        for (Diagnostic<?> error : compiled.errors) {
            if (words.size() < SHOWN_ERRORS) words.add(error.toString());
            Matcher unknown = UNKNOWN_CLASS.matcher(error.getMessage(Locale.ROOT));
            if (unknown.find() && !isInTheJdk(unknown.group(1))) classes.add(unknown.group(1));
        }
        if (classes.size() < compiled.errors.size()) classes.clear();
        if (!classes.isEmpty() && compiled.outline.hasPackage()) return "{\"is\":\"missing\",\"names\":" + strings(classes) + "}";
        long line = compiled.errors.get(0).getLineNumber();
        return "{\"is\":\"compile_error\",\"line\":" + (line > 0 ? line : null) + ",\"only_lacks_classes\":" + !classes.isEmpty()
                + ",\"text\":" + Results.quoted(String.join("\n", words)) + "}";
    }

    private static boolean isInTheJdk(String name) {
        for (String usual : USUAL_PACKAGES) {
            if (Class.forName(Object.class.getModule(), usual + "." + name) != null) return true;
        }
        return false;
    }

    private static String strings(Collection<String> strings) {
        List<String> quoted = new ArrayList<>();
        for (String string : strings) {
            if (!quoted.contains(Results.quoted(string))) quoted.add(Results.quoted(string));
        }
        return quoted.toString();
    }
}
