package trece.vm.core.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.CopyOption;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Retries a file operation. On Windows, a virus scanner or a backup program that has a file open blocks it briefly. */
public final class BusyFileRetry {
    /** The waits double from 1 ms up to this, and so add up to two seconds. */
    private static final long LONGEST_WAIT_MILLIS = 1024;

    interface Operation<T> {
        T run() throws IOException;
    }

    private BusyFileRetry() {}

    /** {@link Files#move}, retried. */
    public static void move(Path from, Path to, CopyOption... options) throws IOException {
        run(() -> Files.move(from, to, options));
    }

    static <T> T run(Operation<T> operation) throws IOException {
        for (long wait = 1; ; wait *= 2) {
            try {
                return operation.run();
            } catch (FileSystemException e) {
                // A sharing violation has no exception class of its own, and replacing an open file is "access denied".
                boolean mayBeBusy = e instanceof AccessDeniedException || e.getClass() == FileSystemException.class;
                if (!mayBeBusy || wait > LONGEST_WAIT_MILLIS) {
                    throw e;
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(wait));
            }
        }
    }
}
