package trece.loader.image;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import javassist.bytecode.AnnotationsAttribute;
import javassist.bytecode.AttributeInfo;
import javassist.bytecode.ClassFile;
import javassist.bytecode.CodeAttribute;
import javassist.bytecode.ConstPool;
import javassist.bytecode.annotation.Annotation;
import org.jspecify.annotations.Nullable;

/** Reads class files without loading them. */
public final class ClassFiles {
    private static final ByteBuffer CODE_TAG =
            StandardCharsets.UTF_8.encode(CodeAttribute.tag).asReadOnlyBuffer();

    private ClassFiles() {}

    public static ClassFile parse(String module, byte[] bytes) throws ModuleException {
        try {
            validateLengths(ByteBuffer.wrap(bytes));
            ClassFile file = new ClassFile(new DataInputStream(new ByteArrayInputStream(bytes)));
            Objects.requireNonNull(file.getName());
            return file;
        } catch (IOException | RuntimeException e) {
            throw damaged(module, e);
        }
    }

    /** The error for a malformed class. Javassist does not validate its input, so the cause can be any exception. */
    public static ModuleException damaged(String module, Throwable cause) {
        return new ModuleException("module " + module + " holds a damaged class file; build it again", cause);
    }

    /** The annotation of this type among the attributes of a class or member, if it has one. */
    public static @Nullable Annotation annotation(List<AttributeInfo> attributes, Class<?> type) {
        for (AttributeInfo attribute : attributes) {
            if (attribute instanceof AnnotationsAttribute annotations) {
                Annotation found = annotations.getAnnotation(type.getName());
                if (found != null) {
                    return found;
                }
            }
        }
        return null;
    }

    /** Checks every length in a class file against the file's size, since Javassist allocates without checking. */
    private static void validateLengths(ByteBuffer in) {
        skip(in, 8);
        int constants = in.getChar();
        BitSet codeNameIndexes = new BitSet();
        for (int i = 1; i < constants; i++) {
            switch (in.get()) {
                case ConstPool.CONST_Utf8 -> {
                    int length = in.getChar();
                    codeNameIndexes.set(
                            i,
                            length == CODE_TAG.limit()
                                    && in.slice(in.position(), length).equals(CODE_TAG));
                    skip(in, length);
                }
                case ConstPool.CONST_Long, ConstPool.CONST_Double -> {
                    skip(in, 8);
                    i++;
                }
                case ConstPool.CONST_Class, ConstPool.CONST_String, ConstPool.CONST_MethodType -> skip(in, 2);
                case ConstPool.CONST_MethodHandle -> skip(in, 3);
                default -> skip(in, 4);
            }
        }
        skip(in, 6);
        skip(in, in.getChar() * 2);
        for (int fieldsThenMethods = 0; fieldsThenMethods < 2; fieldsThenMethods++) {
            for (int members = in.getChar(); members > 0; members--) {
                skip(in, 6);
                skipAttributes(in, codeNameIndexes, true);
            }
        }
        skipAttributes(in, codeNameIndexes, false);
    }

    private static void skipAttributes(ByteBuffer in, BitSet codeNameIndexes, boolean ofMember) {
        for (int attributes = in.getChar(); attributes > 0; attributes--) {
            boolean isCode = codeNameIndexes.get(in.getChar());
            int length = in.getInt();
            int start = in.position();
            if (isCode && ofMember) {
                skip(in, 4);
                skip(in, in.getInt());
                skip(in, in.getChar() * 8);
                skipAttributes(in, codeNameIndexes, false);
            } else if (!isCode) {
                skip(in, length);
            }
            if (in.position() != start + length) {
                throw new BufferUnderflowException();
            }
        }
    }

    private static void skip(ByteBuffer in, int bytes) {
        in.position(in.position() + Objects.checkIndex(bytes, in.remaining() + 1));
    }
}
