package banrye;

/** Turns what a solution throws into the protocol's events. */
final class Events {
    private Events() {}

    /** Unwinds a solution that does what it cannot do here. An Error, so that few handlers catch it. */
    static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        /** The message is the event's fields. */
        Stop(String fields) {
            super(fields);
        }
    }

    static String of(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (Bundle.LOADER.equals(frame.getClassLoaderName()) && frame.getLineNumber() > 0) {
                return "{" + fields(thrown) + ",\"line\":" + frame.getLineNumber() + "}";
            }
        }
        return "{" + fields(thrown) + "}";
    }

    private static String fields(Throwable thrown) {
        if (thrown instanceof Stop) return thrown.getMessage();
        if (thrown instanceof OutOfMemoryError) return "\"is\":\"memory\"";
        String is = thrown instanceof StackOverflowError ? "stack" : "exception";
        Class<?> type = thrown instanceof Arguments.Misfit ? IllegalArgumentException.class : thrown.getClass();
        String text = thrown.getMessage() == null ? "" : thrown.getMessage();
        return "\"is\":\"" + is + "\",\"name\":" + Results.quoted(type.getName()) + ",\"text\":" + Results.quoted(text);
    }
}
