package io.github.hasard.cli.bots;

import io.vavr.collection.Array;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Keeps Java bots off the command's standard streams, which its console opened before them, and explains a bot's
 * {@code System.exit}, which nothing can prevent.
 */
final class SharedJvm {
    private static final int BAD_INPUT = 2;

    /** That of the bot whose thread this is, or whose thread started it. */
    private static final InheritableThreadLocal<Chatter.Voice> VOICE = new InheritableThreadLocal<>();

    private static final Map<Thread, Chatter.Voice> THREADS = new ConcurrentHashMap<>();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(SharedJvm::explainExit));
    }

    private SharedJvm() {}

    /** From now on, what this thread prints is a bot's. */
    static synchronized void enter(Chatter.Voice voice) {
        VOICE.set(voice);
        THREADS.keySet().removeIf(thread -> !thread.isAlive());
        THREADS.put(Thread.currentThread(), voice);
        if (!(System.out instanceof Routed)) {
            var routed = new Routed(System.err);
            System.setOut(routed);
            System.setErr(routed);
            System.setIn(InputStream.nullInputStream());
        }
    }

    private static void explainExit() {
        THREADS.forEach((thread, voice) -> Array.of(thread.getStackTrace())
                .dropUntil(frame -> frame.getClassName().equals("java.lang.Runtime")
                        && frame.getMethodName().equals("exit"))
                .find(frame -> !frame.getClassName().startsWith("java."))
                .forEach(call -> {
                    voice.warn("called System.exit (" + call.getFileName() + ":" + call.getLineNumber()
                            + "), which ends the whole command. To give up one game, throw an exception.");
                    Program.killAll();
                    Runtime.getRuntime().halt(BAD_INPUT);
                }));
    }

    /** Sends what each bot prints to its voice, and anything else to standard error. */
    private static final class Routed extends PrintStream {
        Routed(OutputStream others) {
            super(others, true, StandardCharsets.UTF_8);
        }

        @Override
        public void write(int next) {
            write(new byte[] {(byte) next}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
            Chatter.Voice voice = VOICE.get();
            if (voice == null) {
                super.write(bytes, from, length);
            } else {
                voice.write(bytes, from, length);
            }
        }

        @Override
        public void close() {
            flush();
        }
    }
}
