package trece.loader.x86.decode;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The instructions that Trece runs. An entry is an encoding, a {@link Mnemonic} and its {@link OperandCode}s. Encodings
 * are written as in Intel's manual:
 *
 * <pre>
 * 0FAF    an opcode                      50+8    eight opcodes from 50
 * F7/3    with 3 in ModRM's reg field    D8:C0+8 with one of eight ModRM bytes from C0
 * </pre>
 *
 * An entry with an operand that must be memory leaves out the ModRM bytes that name a register.
 */
final class OpcodeMap {
    /** The opcodes that start with 0F are numbered from here. */
    static final int TWO_BYTE = 0x100;

    private static final String TABLE = """
            00 add Eb,Gb | 01 add Ev,Gv | 02 add Gb,Eb | 03 add Gv,Ev | 04 add AL,Ib | 05 add eAX,Iv
            08 or Eb,Gb  | 09 or Ev,Gv  | 0A or Gb,Eb  | 0B or Gv,Ev  | 0C or AL,Ib  | 0D or eAX,Iv
            10 adc Eb,Gb | 11 adc Ev,Gv | 12 adc Gb,Eb | 13 adc Gv,Ev | 14 adc AL,Ib | 15 adc eAX,Iv
            18 sbb Eb,Gb | 19 sbb Ev,Gv | 1A sbb Gb,Eb | 1B sbb Gv,Ev | 1C sbb AL,Ib | 1D sbb eAX,Iv
            20 and Eb,Gb | 21 and Ev,Gv | 22 and Gb,Eb | 23 and Gv,Ev | 24 and AL,Ib | 25 and eAX,Iv
            28 sub Eb,Gb | 29 sub Ev,Gv | 2A sub Gb,Eb | 2B sub Gv,Ev | 2C sub AL,Ib | 2D sub eAX,Iv
            30 xor Eb,Gb | 31 xor Ev,Gv | 32 xor Gb,Eb | 33 xor Gv,Ev | 34 xor AL,Ib | 35 xor eAX,Iv
            38 cmp Eb,Gb | 39 cmp Ev,Gv | 3A cmp Gb,Eb | 3B cmp Gv,Ev | 3C cmp AL,Ib | 3D cmp eAX,Iv
            80/0 add Eb,Ib | 81/0 add Ev,Iv | 82/0 add Eb,Ib | 83/0 add Ev,Ib
            80/1 or Eb,Ib  | 81/1 or Ev,Iv  | 82/1 or Eb,Ib  | 83/1 or Ev,Ib
            80/2 adc Eb,Ib | 81/2 adc Ev,Iv | 82/2 adc Eb,Ib | 83/2 adc Ev,Ib
            80/3 sbb Eb,Ib | 81/3 sbb Ev,Iv | 82/3 sbb Eb,Ib | 83/3 sbb Ev,Ib
            80/4 and Eb,Ib | 81/4 and Ev,Iv | 82/4 and Eb,Ib | 83/4 and Ev,Ib
            80/5 sub Eb,Ib | 81/5 sub Ev,Iv | 82/5 sub Eb,Ib | 83/5 sub Ev,Ib
            80/6 xor Eb,Ib | 81/6 xor Ev,Iv | 82/6 xor Eb,Ib | 83/6 xor Ev,Ib
            80/7 cmp Eb,Ib | 81/7 cmp Ev,Iv | 82/7 cmp Eb,Ib | 83/7 cmp Ev,Ib
            84 test Eb,Gb | 85 test Ev,Gv | A8 test AL,Ib | A9 test eAX,Iv | F6/0 test Eb,Ib | F7/0 test Ev,Iv
            40+8 inc Zv | FE/0 inc Eb | FF/0 inc Ev | F6/2 not Eb | F7/2 not Ev
            48+8 dec Zv | FE/1 dec Eb | FF/1 dec Ev | F6/3 neg Eb | F7/3 neg Ev
            F6/4 mul Eb | F7/4 mul Ev | F6/5 imul Eb | F7/5 imul Ev
            F6/6 div Eb | F7/6 div Ev | F6/7 idiv Eb | F7/7 idiv Ev
            0FAF imul Gv,Ev | 69 imul Gv,Ev,Iv | 6B imul Gv,Ev,Ib

            C0/0 rol Eb,Ib | C1/0 rol Ev,Ib | D0/0 rol Eb,ONE | D1/0 rol Ev,ONE | D2/0 rol Eb,CL | D3/0 rol Ev,CL
            C0/1 ror Eb,Ib | C1/1 ror Ev,Ib | D0/1 ror Eb,ONE | D1/1 ror Ev,ONE | D2/1 ror Eb,CL | D3/1 ror Ev,CL
            C0/2 rcl Eb,Ib | C1/2 rcl Ev,Ib | D0/2 rcl Eb,ONE | D1/2 rcl Ev,ONE | D2/2 rcl Eb,CL | D3/2 rcl Ev,CL
            C0/3 rcr Eb,Ib | C1/3 rcr Ev,Ib | D0/3 rcr Eb,ONE | D1/3 rcr Ev,ONE | D2/3 rcr Eb,CL | D3/3 rcr Ev,CL
            C0/4 shl Eb,Ib | C1/4 shl Ev,Ib | D0/4 shl Eb,ONE | D1/4 shl Ev,ONE | D2/4 shl Eb,CL | D3/4 shl Ev,CL
            C0/5 shr Eb,Ib | C1/5 shr Ev,Ib | D0/5 shr Eb,ONE | D1/5 shr Ev,ONE | D2/5 shr Eb,CL | D3/5 shr Ev,CL
            C0/6 shl Eb,Ib | C1/6 shl Ev,Ib | D0/6 shl Eb,ONE | D1/6 shl Ev,ONE | D2/6 shl Eb,CL | D3/6 shl Ev,CL
            C0/7 sar Eb,Ib | C1/7 sar Ev,Ib | D0/7 sar Eb,ONE | D1/7 sar Ev,ONE | D2/7 sar Eb,CL | D3/7 sar Ev,CL
            0FA4 shld Ev,Gv,Ib | 0FA5 shld Ev,Gv,CL | 0FAC shrd Ev,Gv,Ib | 0FAD shrd Ev,Gv,CL
            0FA3 bt Ev,Gv   | 0FAB bts Ev,Gv   | 0FB3 btr Ev,Gv   | 0FBB btc Ev,Gv   | 0FBC bsf Gv,Ev
            0FBA/4 bt Ev,Ib | 0FBA/5 bts Ev,Ib | 0FBA/6 btr Ev,Ib | 0FBA/7 btc Ev,Ib | 0FBD bsr Gv,Ev

            88 mov Eb,Gb | 89 mov Ev,Gv | 8A mov Gb,Eb | 8B mov Gv,Ev | 8C mov Evw,Sw | 8E mov Sw,Ew
            A0 mov AL,Ob | A1 mov eAX,Ov | A2 mov Ob,AL | A3 mov Ov,eAX
            B0+8 mov Zb,Ib | B8+8 mov Zv,Iv | C6/0 mov Eb,Ib | C7/0 mov Ev,Iv
            0FB6 mov Gv,Eb | 0FB7 mov Gv,Ew | 0FBE movsx Gv,Eb | 0FBF movsx Gv,Ew
            86 xchg Eb,Gb | 87 xchg Ev,Gv | 90 nop | 91+7 xchg Zv,eAX | 0FC8+8 bswap Zv
            8D lea Gv,Mv | 98 cbw eAX | 99 cwd eAX | D7 xlat AL | 0F90+16 setcc Eb
            C4 load_far Gv,Mv,ES | C5 load_far Gv,Mv,DS
            0FB2 load_far Gv,Mv,SS | 0FB4 load_far Gv,Mv,FS | 0FB5 load_far Gv,Mv,GS
            50+8 push Zv | FF/6 push Ev | 68 push Iv | 6A push Ib | 60 pusha | 9C pushf | C8 enter Iw,Ib
            58+8 pop Zv  | 8F/0 pop Ev  | 61 popa | 9D popf | C9 leave
            06 push ES | 0E push CS | 16 push SS | 1E push DS | 0FA0 push FS | 0FA8 push GS
            07 pop ES  | 17 pop SS  | 1F pop DS  | 0FA1 pop FS | 0FA9 pop GS
            9E sahf | 9F lahf | F5 cmc | F8 clc | F9 stc | FC cld | FD std
            A4 movs AL  | A6 cmps AL  | AA stos AL  | AC lods AL  | AE scas AL
            A5 movs eAX | A7 cmps eAX | AB stos eAX | AD lods eAX | AF scas eAX

            70+16 jcc Jb | 0F80+16 jcc Jv | E0 loopne Jb | E1 loope Jb | E2 loop Jb | E3 jecxz Jb
            EB jmp Jb | E9 jmp Jv | FF/4 jmp Ev | E8 call Jv | FF/2 call Ev | C3 ret | C2 ret Iw | CD int Ib
            6C+4 port | E4+4 port | EC+4 port

            D8/0 fadd ST0,Mf32  | DC/0 fadd ST0,Mf64  | DA/0 fadd ST0,Mi32  | DE/0 fadd ST0,Mi16
            D8/1 fmul ST0,Mf32  | DC/1 fmul ST0,Mf64  | DA/1 fmul ST0,Mi32  | DE/1 fmul ST0,Mi16
            D8/2 fcom Mf32      | DC/2 fcom Mf64      | DA/2 fcom Mi32      | DE/2 fcom Mi16
            D8/3 fcomp Mf32     | DC/3 fcomp Mf64     | DA/3 fcomp Mi32     | DE/3 fcomp Mi16
            D8/4 fsub ST0,Mf32  | DC/4 fsub ST0,Mf64  | DA/4 fsub ST0,Mi32  | DE/4 fsub ST0,Mi16
            D8/5 fsubr ST0,Mf32 | DC/5 fsubr ST0,Mf64 | DA/5 fsubr ST0,Mi32 | DE/5 fsubr ST0,Mi16
            D8/6 fdiv ST0,Mf32  | DC/6 fdiv ST0,Mf64  | DA/6 fdiv ST0,Mi32  | DE/6 fdiv ST0,Mi16
            D8/7 fdivr ST0,Mf32 | DC/7 fdivr ST0,Mf64 | DA/7 fdivr ST0,Mi32 | DE/7 fdivr ST0,Mi16
            D8:C0+8 fadd ST0,STi  | DC:C0+8 fadd STi,ST0  | DE:C0+8 faddp STi,ST0
            D8:C8+8 fmul ST0,STi  | DC:C8+8 fmul STi,ST0  | DE:C8+8 fmulp STi,ST0
            D8:E0+8 fsub ST0,STi  | DC:E8+8 fsub STi,ST0  | DE:E8+8 fsubp STi,ST0
            D8:E8+8 fsubr ST0,STi | DC:E0+8 fsubr STi,ST0 | DE:E0+8 fsubrp STi,ST0
            D8:F0+8 fdiv ST0,STi  | DC:F8+8 fdiv STi,ST0  | DE:F8+8 fdivp STi,ST0
            D8:F8+8 fdivr ST0,STi | DC:F0+8 fdivr STi,ST0 | DE:F0+8 fdivrp STi,ST0
            D8:D0+8 fcom STi | D8:D8+8 fcomp STi | DE:D9 fcompp ST1 | D9:E4 ftst
            DD:E0+8 fcom STi | DD:E8+8 fcomp STi | DA:E9 fcompp ST1 | D9:E5 fxam
            D9/0 fld Mf32  | DD/0 fld Mf64  | DB/5 fld Mf80  | DF/0 fld Mi16  | DB/0 fld Mi32  | DF/5 fld Mi64
            D9/2 fst Mf32  | DD/2 fst Mf64  | DF/2 fst Mi16  | DB/2 fst Mi32
            D9/3 fstp Mf32 | DD/3 fstp Mf64 | DB/7 fstp Mf80 | DF/3 fstp Mi16 | DB/3 fstp Mi32 | DF/7 fstp Mi64
            D9:C0+8 fld STi | DD:D0+8 fst STi | DD:D8+8 fstp STi | D9:C8+8 fxch STi
            D9:E8 fld1 | D9:E9 fldl2t | D9:EA fldl2e | D9:EB fldpi | D9:EC fldlg2 | D9:ED fldln2 | D9:EE fldz
            D9:E0 fchs | D9:E1 fabs | D9:FA fsqrt | D9:FC frndint | D9:FD fscale | D9:F8 fprem
            D9:FE fsin | D9:FF fcos | D9:FB fsincos | D9:F2 fptan | D9:F3 fpatan | D9:F0 f2xm1 | D9:F1 fyl2x
            D9/5 fldcw Mi16 | D9/7 fnstcw Mi16 | DD/7 fnstsw Mi16 | DF:E0 fnstsw AX | DB:E3 fninit
            9B nop | DD:C0+8 nop | DB:E2 nop
            """;

    /** The lowest ModRM byte that names a register rather than memory. */
    static final int FIRST_REGISTER_MODRM = 0xC0;

    private static final int MODRM_VALUES = 256;

    record Form(Mnemonic mnemonic, List<OperandCode> operands) {}

    /** For each opcode, one form, or one for each value of its ModRM byte. */
    private final @Nullable Form[] @Nullable [] forms = new Form[2 * TWO_BYTE][];

    OpcodeMap() {
        for (String line : TABLE.split("\n", -1)) {
            for (String entry : line.split("\\|", -1)) {
                if (!entry.isBlank()) {
                    add(entry.strip().split(" ", -1));
                }
            }
        }
    }

    boolean hasModRm(int opcode) {
        return forms[opcode] != null && forms[opcode].length == MODRM_VALUES;
    }

    /** {@code modRm} is 0 if the opcode has none. */
    @Nullable
    Form find(int opcode, int modRm) {
        return forms[opcode] == null ? null : forms[opcode][modRm];
    }

    private void add(String[] words) {
        List<OperandCode> operands = new ArrayList<>();
        boolean usesModRm = false;
        boolean needsMemory = false;
        for (String code : words.length > 2 ? words[2].split(",", -1) : new String[0]) {
            operands.add(OperandCode.valueOf(code));
            usesModRm |= OperandCode.valueOf(code).needsModRm();
            needsMemory |= code.startsWith("M");
        }
        Form form = new Form(Mnemonic.valueOf(words[1].toUpperCase(Locale.ROOT)), List.copyOf(operands));

        String[] range = words[0].split("\\+", -1);
        int count = range.length > 1 ? Integer.parseInt(range[1]) : 1;
        int digits = range[0].startsWith("0F") ? 4 : 2;
        int opcode = Integer.parseInt(range[0], digits - 2, digits, 16) + (digits == 4 ? TWO_BYTE : 0);
        String suffix = range[0].substring(digits);
        int number = suffix.isEmpty() ? 0 : Integer.parseInt(suffix.substring(1), 16);
        int modRmEnd = needsMemory ? FIRST_REGISTER_MODRM : MODRM_VALUES;
        if (suffix.startsWith(":")) {
            Arrays.fill(formsOf(opcode, true), number, number + count, form);
        } else if (suffix.startsWith("/")) {
            for (int modRm = number << 3; modRm < modRmEnd; modRm += 1 << 6) {
                Arrays.fill(formsOf(opcode, true), modRm, modRm + 8, form);
            }
        } else {
            for (int i = 0; i < count; i++) {
                Arrays.fill(formsOf(opcode + i, usesModRm), 0, usesModRm ? modRmEnd : 1, form);
            }
        }
    }

    private @Nullable Form[] formsOf(int opcode, boolean hasModRm) {
        if (forms[opcode] == null) {
            forms[opcode] = new Form[hasModRm ? MODRM_VALUES : 1];
        }
        return forms[opcode];
    }
}
