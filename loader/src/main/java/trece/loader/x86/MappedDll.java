package trece.loader.x86;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import trece.loader.pe.X86Image;
import trece.loader.x86.memory.CodeSegment;
import trece.loader.x86.memory.Ram;

/**
 * One DLL in an address space. Its code and its data are moved separately, as DIV moves them, so that all writable
 * memory is in one array and no write to it needs a check for code.
 */
final class MappedDll {
    private final X86Module module;
    private final X86Image image;
    private final X86Image.Extent code;
    private final X86Image.Extent data;
    private final int codeStart;
    private final int dataStart;

    /** The addresses are multiples of the page size. */
    MappedDll(X86Module module, int codeStart, int dataStart) {
        this.module = module;
        image = module.dll();
        code = image.code();
        data = image.data();
        this.codeStart = codeStart;
        this.dataStart = dataStart;
    }

    String name() {
        return module.name();
    }

    /** Relocates the DLL, writes its data to RAM, and gives its code. */
    CodeSegment load(Ram ram) {
        ByteBuffer bytes = ByteBuffer.wrap(image.copy()).order(ByteOrder.LITTLE_ENDIAN);
        for (int offset : image.relocations()) {
            bytes.putInt(offset, addressOf(bytes.getInt(offset) - image.base()));
        }
        ram.write(dataStart, bytes.slice(data.start(), data.size()));
        byte[] instructions = new byte[code.size()];
        bytes.get(code.start(), instructions);
        return new CodeSegment(codeStart, instructions);
    }

    /** Where an offset of the image now lies. */
    int addressOf(int offset) {
        return image.isCode(offset) ? codeStart + offset - code.start() : dataStart + offset - data.start();
    }

    /** The address that the file gives to an instruction; 0 if the instruction is not this DLL's. */
    int addressInFile(int instruction) {
        int offset = instruction - codeStart + code.start();
        return image.isCode(offset) ? image.base() + offset : 0;
    }
}
