package trece.vm.core.state;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a console that a snapshot holds, each as a named section with a version. The format grows in two ways,
 * and older states still load:
 *
 * <ul>
 *   <li>A new device is registered with {@link #addOptional}. A state without its section resets it.
 *   <li>A device that saves more raises its {@link Stateful#stateVersion}, and its {@code load} asks {@link
 *       StateReader#version} which layout it is reading.
 * </ul>
 *
 * The versions are a section of their own, a list of names and numbers. States of release 1.0 lack it, and all their
 * sections have version 1. A state with an unknown section or a higher version is from a later release, and is refused.
 */
public final class StateSections {
    private static final String VERSIONS = "versions";

    /** {@code powerOnState} is loaded when a snapshot lacks the section; it is null for a section that is required. */
    @SuppressWarnings("ArrayRecordComponent") // Sections are never compared.
    private record Section(Stateful part, byte @Nullable [] powerOnState) {}

    private final Map<String, Section> sections = new LinkedHashMap<>();

    /** Registers a section that every state has. Sections are loaded in the order of their registration. */
    public StateSections add(String name, Stateful part) {
        return register(name, new Section(part, null));
    }

    /**
     * Registers a section that older states lack. Loading such a state puts the part back as it is during this call.
     */
    public StateSections addOptional(String name, Stateful part) {
        return register(name, new Section(part, bytesOf(part)));
    }

    public Snapshot save(int frame) {
        StateWriter versions = new StateWriter();
        versions.putInt(sections.size());
        Map<String, byte[]> saved = new LinkedHashMap<>();
        sections.forEach((name, section) -> {
            versions.putString(name);
            versions.putInt(section.part().stateVersion());
            saved.put(name, bytesOf(section.part()));
        });
        saved.put(VERSIONS, versions.toByteArray());
        return new Snapshot(frame, saved);
    }

    /**
     * Loads a snapshot. If that throws a {@link StateException}, every part is first put back as it was. A part that
     * cannot be saved at the moment does not prevent loading, but cannot be put back if its own section is damaged.
     */
    public void load(Snapshot snapshot) {
        Map<String, Integer> versions = readVersions(snapshot);
        Map<Stateful, byte[]> backups = new LinkedHashMap<>();
        for (Section section : sections.values()) {
            try {
                backups.put(section.part(), bytesOf(section.part()));
            } catch (StateException unsavable) {
                // Loading a state may be the only way out of that condition.
            }
        }
        try {
            sections.forEach((name, section) -> load(section.part(), readerOf(name, section, snapshot, versions)));
        } catch (StateException e) {
            backups.forEach((part, bytes) -> load(part, new StateReader(bytes, part.stateVersion())));
            throw e;
        }
    }

    private static StateReader readerOf(
            String name, Section section, Snapshot snapshot, Map<String, Integer> versions) {
        byte[] powerOnState = section.powerOnState();
        return powerOnState != null && !versions.containsKey(name)
                ? new StateReader(powerOnState, section.part().stateVersion())
                : snapshot.section(name, versions.getOrDefault(name, Stateful.FIRST_VERSION));
    }

    private static void load(Stateful part, StateReader in) {
        try {
            part.load(in);
        } catch (OutOfMemoryError e) {
            throw new StateException("it is damaged, or too large for the memory that Java was given", e);
        }
    }

    private Map<String, Integer> readVersions(Snapshot snapshot) {
        Map<String, Integer> versions = new HashMap<>();
        if (snapshot.sections().containsKey(VERSIONS)) {
            StateReader in = snapshot.section(VERSIONS);
            for (int count = in.getLength(2 * Integer.BYTES); count > 0; count--) {
                String name = in.getString();
                int version = in.getInt(Stateful.FIRST_VERSION, Integer.MAX_VALUE);
                Section section = sections.get(name);
                if (section == null || version > section.part().stateVersion()) {
                    throw new StateException("this Trece cannot read version " + version + " of its " + name
                            + " section; try a newer release");
                }
                versions.put(name, version);
            }
        }
        return versions;
    }

    private StateSections register(String name, Section section) {
        if (name.equals(VERSIONS) || sections.putIfAbsent(name, section) != null) {
            throw new IllegalArgumentException("there is a section called " + name + " already");
        }
        return this;
    }

    private static byte[] bytesOf(Stateful part) {
        try {
            StateWriter out = new StateWriter();
            part.save(out);
            return out.toByteArray();
        } catch (OutOfMemoryError e) {
            throw new StateException("it is too large for the memory that Java was given", e);
        }
    }
}
