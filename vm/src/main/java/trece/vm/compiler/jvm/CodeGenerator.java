package trece.vm.compiler.jvm;

import java.util.ArrayList;
import java.util.List;
import javassist.bytecode.AccessFlag;
import javassist.bytecode.Bytecode;
import javassist.bytecode.Opcode;
import trece.vm.compiler.flow.StateMachine;
import trece.vm.compiler.jvm.Assembler.Label;
import trece.vm.compiler.jvm.MethodPlan.Method;
import trece.vm.core.memory.MemoryMap;
import trece.vm.core.process.RoutineOutcome;

/** Generates the classes of a program. */
public final class CodeGenerator {
    private static final String DISPATCH = "(II" + MethodPlan.THINKER + ")I";

    private CodeGenerator() {}

    public static CompiledCode generate(List<StateMachine> machines, MemoryMap map, CodegenMode mode) {
        StaticAddresses addresses = new StaticAddresses(map);
        MethodPlan plan = new MethodPlan(machines, addresses, mode);
        List<GeneratedClass> classes = new ArrayList<>();
        for (List<Method> methods : plan.classes()) {
            ClassBuilder owner = new ClassBuilder(methods.get(0).owner());
            for (Method method : methods) {
                Assembler code = new OpEmitter(new MethodContext(owner, plan, method, addresses, mode)).emitMethod();
                owner.addMethod(AccessFlag.STATIC, method.name(), method.descriptor(), code.finish());
            }
            addDispatcher(owner, methods);
            addRun(owner);
            classes.add(owner.finish());
        }
        return new CompiledCode(plan, classes);
    }

    /** Adds {@code dispatch(routine, point, thinker)}, which calls the RUN method of a routine of this class. */
    private static void addDispatcher(ClassBuilder owner, List<Method> methods) {
        List<Method> runs = new ArrayList<>();
        List<Integer> routines = new ArrayList<>();
        List<Label> labels = new ArrayList<>();
        for (Method method : methods) {
            if (method.role() == MethodPlan.Role.RUN) {
                runs.add(method);
                routines.add(method.machine().index());
                labels.add(new Label());
            }
        }
        Assembler code = new Assembler(owner.pool(), 2, 0);
        Label unknown = new Label();
        code.addIload(0);
        code.lookupSwitch(routines, labels, unknown);
        for (int i = 0; i < runs.size(); i++) {
            code.bind(labels.get(i));
            code.addIload(1);
            code.addAload(code.thinker());
            code.callStatic(owner.name(), runs.get(i).name(), runs.get(i).descriptor());
            code.returnInt();
        }
        code.bind(unknown);
        code.addIconst(RoutineOutcome.RETURNED_VOID);
        code.returnInt();
        owner.addMethod(AccessFlag.STATIC, "dispatch", DISPATCH, code.finish());
    }

    /** Implements {@link trece.vm.core.process.RoutineRunner#run}. */
    private static void addRun(ClassBuilder owner) {
        Bytecode code = new Bytecode(owner.pool(), 0, 4);
        code.addIload(1);
        code.addIload(3);
        code.addAload(2);
        code.addInvokestatic(owner.name(), "dispatch", DISPATCH);
        code.addOpcode(Opcode.IRETURN);
        owner.addMethod(AccessFlag.PUBLIC, "run", "(I" + MethodPlan.THINKER + "I)I", code.toCodeAttribute());
    }
}
