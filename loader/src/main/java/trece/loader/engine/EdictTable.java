package trece.loader.engine;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import trece.div.Entity;
import trece.div.Thinker;
import trece.loader.state.Codec;
import trece.loader.state.GraphReader;
import trece.loader.state.GraphWriter;
import trece.vm.Machine;
import trece.vm.compiler.bind.Variable;
import trece.vm.compiler.syntax.Identifiers;
import trece.vm.core.memory.Memory;
import trece.vm.core.process.ThinkerList;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;

/** The edict of each slot, created when a module first needs a handle on its process. */
public final class EdictTable {
    final ThinkerList thinkers;
    final Memory memory;

    /** Counts the frames in which processes have run. */
    long frame;

    private final Map<String, Integer> locals = new HashMap<>();
    private @Nullable Edict[] slots = new Edict[64];

    public EdictTable(Machine machine) {
        thinkers = machine.context().thinkers();
        memory = machine.context().memory();
        for (Variable local : machine.cartridge().symbols().locals()) {
            locals.putIfAbsent(Identifiers.key(local.name(), false), local.offset());
        }
    }

    public void startFrame() {
        frame++;
    }

    /** The edict of the process that has this id now, or null. */
    public @Nullable Edict of(int id) {
        if (!thinkers.isInUse(id)) {
            return null;
        }
        int slot = ensureSlot(id);
        Edict edict = slots[slot];
        if (edict == null || edict.generation != thinkers.generation(id)) {
            edict = new Edict(this, id, thinkers.generation(id));
            slots[slot] = edict;
        }
        return edict;
    }

    public @Nullable Thinker handle(int id) {
        Edict edict = of(id);
        return edict == null ? null : edict.handle();
    }

    /** Attaches an entity to the edict of a new process record. */
    public Edict attach(int id, Entity entity) {
        Edict edict = Objects.requireNonNull(of(id));
        edict.entity = entity;
        try {
            Method attach = Entity.class.getDeclaredMethod("attach", Thinker.class, IntConsumer.class);
            attach.setAccessible(true);
            attach.invoke(entity, edict, edict);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot attach an entity", e);
        }
        return edict;
    }

    /** The edicts of the existing entities. Other edicts are saved only if a module refers to them. */
    public List<Edict> entities() {
        List<Edict> entities = new ArrayList<>();
        for (Edict edict : slots) {
            if (edict != null && edict.entity != null && edict.exists()) {
                entities.add(edict);
            }
        }
        return entities;
    }

    public void saveFrame(StateWriter out) {
        out.putLong(frame);
    }

    /**
     * Loads the frame counter and empties the table, which {@link #codec} then refills. The processes must be loaded
     * first.
     */
    public void loadFrame(StateReader in) {
        frame = in.getLong();
        Arrays.fill(slots, null);
    }

    public Codec<Edict> codec() {
        return new EdictCodec();
    }

    int offsetOf(String name) {
        Integer offset = locals.get(name);
        if (offset == null) {
            offset = locals.get(Identifiers.key(name, false));
        }
        if (offset == null) {
            throw new IllegalArgumentException("the cartridge has no LOCAL called " + name);
        }
        return offset;
    }

    private int ensureSlot(int id) {
        int slot = (id - thinkers.firstId()) / thinkers.stride();
        if (slot >= slots.length) {
            slots = Arrays.copyOf(slots, slot * 2);
        }
        return slot;
    }

    private final class EdictCodec implements Codec<Edict> {
        @Override
        public String name() {
            return "Thinker";
        }

        @Override
        public boolean accepts(Object value) {
            return value instanceof Edict;
        }

        @Override
        public void writeHeader(Edict edict, GraphWriter out) {
            out.raw().putInt(edict.id());
            out.raw().putInt(edict.generation);
            out.raw().putLong(edict.nextThink);
        }

        @Override
        public Edict readHeader(GraphReader in) {
            Edict edict = new Edict(EdictTable.this, in.raw().getInt(), in.raw().getInt());
            edict.nextThink = in.raw().getLong();
            if (edict.exists()) {
                int slot = ensureSlot(edict.id());
                slots[slot] = edict;
            }
            return edict;
        }

        @Override
        public void writeContents(Edict edict, GraphWriter out) {
            out.putReference(edict.entity);
        }

        @Override
        public void readContents(Edict edict, GraphReader in) {
            edict.entity = (Entity) in.getReference();
        }
    }
}
