package banrye;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * Points a class's calls of System.exit at Streams.exit, which can tell the line. The security manager,
 * the usual way, is gone from JDK 24. The format is in chapter 4.4 of the JVM's specification.
 */
final class Exits {
    private static final int COUNT_OFFSET = 8;
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
    /** The bytes that follow each tag in the constant pool, apart from a string's own. */
    private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private final ByteBuffer file;
    /** Where each constant's tag is, and last where the pool ends. */
    private final int[] offsets;

    private Exits(byte[] bytes) {
        file = ByteBuffer.wrap(bytes);
        offsets = new int[file.getChar(COUNT_OFFSET) + 1];
        int offset = COUNT_OFFSET + 2;
        for (int index = 1; index < offsets.length - 1; index++) {
            offsets[index] = offset;
            int tag = bytes[offset];
            offset += 1 + SIZES[tag] + (tag == UTF8 ? file.getChar(offset + 1) : 0);
            if (tag == LONG || tag == DOUBLE) index++;
        }
        offsets[offsets.length - 1] = offset;
    }

    static byte[] redirected(byte[] bytes) throws IOException {
        Exits pool = new Exits(bytes);
        int count = pool.offsets.length - 1;
        for (int index = 1; index < count; index++) {
            int offset = pool.offsets[index];
            if (bytes[offset] == METHOD && pool.name(offset + 1).equals("java/lang/System") && pool.name(offset + 3).equals("exit")) {
                pool.file.putChar(offset + 1, (char) (count + 1)).putChar(COUNT_OFFSET, (char) (count + 2));
                return pool.withStreamsAt(count);
            }
        }
        return bytes;
    }

    /** The name of the class or member whose index is at `offset`. */
    private String name(int offset) {
        int string = offsets[file.getChar(offsets[file.getChar(offset)] + 1)];
        return new String(file.array(), string + 3, file.getChar(string + 1), StandardCharsets.UTF_8);
    }

    private byte[] withStreamsAt(int index) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.write(file.array(), 0, offsets[index]);
        out.writeByte(UTF8);
        out.writeUTF(Streams.class.getName().replace('.', '/'));
        out.writeByte(CLASS);
        out.writeShort(index);
        out.write(file.array(), offsets[index], file.capacity() - offsets[index]);
        return bytes.toByteArray();
    }
}
