package trece.loader.image;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import javassist.bytecode.AttributeInfo;
import javassist.bytecode.ClassFile;
import javassist.bytecode.FieldInfo;
import javassist.bytecode.MethodInfo;
import javassist.bytecode.annotation.Annotation;
import javassist.bytecode.annotation.BooleanMemberValue;
import javassist.bytecode.annotation.EnumMemberValue;
import javassist.bytecode.annotation.IntegerMemberValue;
import javassist.bytecode.annotation.StringMemberValue;
import org.jspecify.annotations.Nullable;
import trece.div.AutoLoad;
import trece.div.ComExport;
import trece.div.Dispatch;
import trece.div.DivExport;
import trece.div.DivImport;
import trece.div.Hook;
import trece.div.LinkEntityToClass;
import trece.div.Thinker;

/** The exports, imports and hooks that a module's annotations declare, each with its member, in source order. */
public final class ModuleAnnotations {
    private static final Pattern DIV_NAME = Pattern.compile("[\\p{L}_][\\p{L}\\d_]*");
    private static final Pattern SYMBOL_NAME = Pattern.compile("[^@\\p{Cntrl}]+");
    private static final String THINKER = Thinker.class.descriptorString();
    private static final String NO_PARAMETERS = "()V";
    private static final int MAX_PARAMETERS = 250;

    /** An export and its member. For an entity class, that is its constructor. */
    public record ExportDeclaration(Export export, Member member) {}

    /** A {@code @Hook} method; {@code type} is empty if it watches every thinker. */
    public record HookDeclaration(Dispatch dispatch, boolean after, String type, Member member) {}

    private final String module;
    private final List<ExportDeclaration> exports = new ArrayList<>();
    private final Map<Member, Import> imports = new LinkedHashMap<>();
    private final List<HookDeclaration> hooks = new ArrayList<>();
    private final List<Member> lifecycleMethods = new ArrayList<>();
    private final Map<String, String> spellings = new LinkedHashMap<>();
    private boolean autoloads;

    private ModuleAnnotations(String module) {
        this.module = module;
    }

    public static ModuleAnnotations of(String module, Collection<ClassFile> classes) throws ModuleException {
        ModuleAnnotations annotations = new ModuleAnnotations(module);
        try {
            for (ClassFile file : classes) {
                annotations.read(file);
            }
        } catch (RuntimeException e) {
            throw ClassFiles.damaged(module, e);
        }
        return annotations;
    }

    public List<ExportDeclaration> exports() {
        return Collections.unmodifiableList(exports);
    }

    public Map<Member, Import> imports() {
        return Collections.unmodifiableMap(imports);
    }

    public List<HookDeclaration> hooks() {
        return Collections.unmodifiableList(hooks);
    }

    /**
     * Maps the name of each function and entity class, as its author wrote it, to the lower-case name of its export.
     */
    public Map<String, String> spellings() {
        return Collections.unmodifiableMap(spellings);
    }

    /** The methods of this name, which is {@code divmain} or {@code divend}. */
    public List<Member> lifecycleMethods(String name) {
        return lifecycleMethods.stream()
                .filter(member -> member.name().equals(name))
                .toList();
    }

    /** The names for a DLL's export table, in order. */
    public List<Export> exportTable() {
        Set<Export> table = new TreeSet<>();
        exports.forEach(exported -> table.add(exported.export()));
        for (HookDeclaration hook : hooks) {
            String event = (hook.after() ? "after_" : "before_")
                    + hook.dispatch().name().toLowerCase(Locale.ROOT);
            String name = hook.type().isEmpty() ? event : event + ":" + hook.type();
            table.add(new Export(name, Export.Kind.HOOK, hook.member().descriptor()));
        }
        if (autoloads) {
            table.add(new Export("Autoload", Export.Kind.AUTOLOAD, ""));
        }
        return List.copyOf(table);
    }

    /** The names for a DLL's import table, in order. */
    public List<Import> importTable() {
        return List.copyOf(new TreeSet<>(imports.values()));
    }

    private void read(ClassFile file) throws ModuleException {
        autoloads |= ClassFiles.annotation(file.getAttributes(), AutoLoad.class) != null;
        Annotation link = ClassFiles.annotation(file.getAttributes(), LinkEntityToClass.class);
        if (link != null) {
            Member constructor = new Member(file.getName(), MethodInfo.nameInit, NO_PARAMETERS);
            exports.add(
                    new ExportDeclaration(new Export(divName(link, constructor), Export.Kind.ENTITY, ""), constructor));
        }
        for (FieldInfo field : file.getFields()) {
            Member member = new Member(file.getName(), field.getName(), field.getDescriptor());
            readImport(member, field.getAccessFlags(), field.getAttributes());
            readExport(member, field.getAccessFlags(), field.getAttributes(), Export.Kind.VAR);
        }
        for (MethodInfo method : file.getMethods()) {
            Member member = new Member(file.getName(), method.getName(), method.getDescriptor());
            readImport(member, method.getAccessFlags(), method.getAttributes());
            readExport(member, method.getAccessFlags(), method.getAttributes(), Export.Kind.FN);
            readFunction(member, method);
            readHook(member, method);
            readLifeCycle(member, method);
        }
    }

    private void readImport(Member member, int flags, List<AttributeInfo> attributes) throws ModuleException {
        Annotation annotation = staticAnnotation(member, flags, attributes, DivImport.class);
        if (annotation == null) {
            return;
        }
        Import symbol = new Import(symbolName(annotation, member), member.descriptor());
        if (symbol.isFunction()) {
            require(Modifier.isNative(flags), member, "is imported, so declare it static native, without a body");
        } else {
            require(!Modifier.isFinal(flags), member, "is imported, and an import is live, so it cannot be final");
            require(
                    ClassFiles.annotation(attributes, DivExport.class) == null,
                    member,
                    "cannot be both imported and exported");
        }
        imports.put(member, symbol);
    }

    private void readExport(Member member, int flags, List<AttributeInfo> attributes, Export.Kind kind)
            throws ModuleException {
        Annotation annotation = staticAnnotation(member, flags, attributes, DivExport.class);
        if (annotation != null) {
            exports.add(new ExportDeclaration(
                    new Export(symbolName(annotation, member), kind, member.descriptor()), member));
        }
    }

    private void readFunction(Member member, MethodInfo method) throws ModuleException {
        Annotation annotation =
                staticAnnotation(member, method.getAccessFlags(), method.getAttributes(), ComExport.class);
        if (annotation == null) {
            return;
        }
        String signature = member.descriptor();
        if (annotation.getMemberValue("parameters") instanceof IntegerMemberValue count && count.getValue() >= 0) {
            require(
                    signature.equals(NO_PARAMETERS),
                    member,
                    "takes its arguments with Div.getparm(), so declare it void and without parameters");
            require(count.getValue() <= MAX_PARAMETERS, member, "has more than " + MAX_PARAMETERS + " parameters");
            signature = "(" + "I".repeat(count.getValue()) + ")I";
        }
        require(
                Export.fitsLanguage(signature),
                member,
                "is a @ComExport, so its parameters must be int or String, and its result int, boolean, String or void");
        exports.add(new ExportDeclaration(new Export(divName(annotation, member), Export.Kind.COM, signature), member));
    }

    private void readHook(Member member, MethodInfo method) throws ModuleException {
        Annotation annotation = staticAnnotation(member, method.getAccessFlags(), method.getAttributes(), Hook.class);
        if (annotation == null) {
            return;
        }
        Dispatch dispatch = Dispatch.valueOf(((EnumMemberValue) annotation.getMemberValue("value")).getValue());
        boolean after = annotation.getMemberValue("after") instanceof BooleanMemberValue flag && flag.getValue();
        boolean takesOther = dispatch == Dispatch.TOUCH || dispatch == Dispatch.USE;
        String parameters = "(" + THINKER.repeat(takesOther ? 2 : 1) + ")";
        require(
                member.descriptor().equals(parameters + "V")
                        || (!after && member.descriptor().equals(parameters + "Z")),
                member,
                "hooks %s, so it must take (%s) and return %s"
                        .formatted(
                                dispatch,
                                takesOther ? "Thinker, Thinker" : "Thinker",
                                after ? "void" : "void or boolean"));
        String type = text(annotation, "type", "").toLowerCase(Locale.ROOT);
        require(
                type.isEmpty() || DIV_NAME.matcher(type).matches(),
                member,
                "watches \"" + type + "\", which is not a name in DIV");
        hooks.add(new HookDeclaration(dispatch, after, type, member));
    }

    private void readLifeCycle(Member member, MethodInfo method) throws ModuleException {
        if (member.name().equals("divmain") || member.name().equals("divend")) {
            require(
                    Modifier.isStatic(method.getAccessFlags())
                            && member.descriptor().equals(NO_PARAMETERS),
                    member,
                    "must be declared static void " + member.name() + "()");
            lifecycleMethods.add(member);
        }
    }

    private @Nullable Annotation staticAnnotation(
            Member member, int flags, List<AttributeInfo> attributes, Class<?> type) throws ModuleException {
        Annotation annotation = ClassFiles.annotation(attributes, type);
        require(
                annotation == null || Modifier.isStatic(flags),
                member,
                "has @" + type.getSimpleName() + ", so it must be static");
        return annotation;
    }

    private String symbolName(Annotation annotation, Member member) throws ModuleException {
        String name = text(annotation, "value", member.name());
        require(SYMBOL_NAME.matcher(name).matches(), member, "names a symbol with an @ or a control character");
        return name;
    }

    /** The name by which a cartridge refers to a function or an entity class, in lower case. */
    private String divName(Annotation annotation, Member member) throws ModuleException {
        String name = text(annotation, "value", member.name());
        require(
                DIV_NAME.matcher(name).matches(),
                member,
                "is exported as \"" + name + "\", which is not a name in DIV");
        String lowerCase = name.toLowerCase(Locale.ROOT);
        spellings.put(name, lowerCase);
        return lowerCase;
    }

    private static String text(Annotation annotation, String element, String otherwise) {
        return annotation.getMemberValue(element) instanceof StringMemberValue text
                        && !text.getValue().isEmpty()
                ? text.getValue()
                : otherwise;
    }

    private void require(boolean condition, Member member, String problem) throws ModuleException {
        if (!condition) {
            throw new ModuleException("module " + module + ": " + member + " " + problem);
        }
    }
}
