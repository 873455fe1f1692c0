package trece.loader;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EntityTest {
    @TempDir
    Path folder;

    @Test
    void anEntityIsSpawnedThinksIsUsedAndIsRemoved() throws Exception {
        ModuleTestRig rig =
                new ModuleTestRig(folder).module("Guns", """
                        @DivImport static native int advance(int distance);
                        @LinkEntityToClass("weapon_mp5") public static class Mp5 extends Entity {
                            int ammo = 30;
                            @Override public void spawn() { setX(100); setLocal("Price", 7); Div.say("spawn by " + father().typeName()); }
                            @Override public void think() { advance(1); Div.say("think " + x()); }
                            @Override public void use(Thinker by) { Div.say("use " + --ammo + " " + by.typeName() + " " + (Div.running() == this)); }
                            @Override public void removed() { Div.say("removed " + x()); }
                        }""").boot("""
                        GLOBAL gun; LOCAL price;
                        BEGIN gun = create_named_entity("Weapon_MP5"); say_int(gun.price); say_int(create_named_entity("none")); FRAME;
                        say_int(get_id(TYPE weapon_mp5) == gun); use_entity(gun); FRAME;
                        signal(gun, s_freeze); FRAME; signal(TYPE weapon_mp5, s_kill); FRAME; say_int(use_entity(gun)); END""").run(6);
        assertThat(rig.said())
                .containsExactly("spawn by test", "7", "0", "1", "use 29 test true", "think 101", "removed 101", "0");
    }

    @Test
    void thinkAfterDelaysTheNextThink() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module("Slow", """
                        @DivImport static int now;
                        @LinkEntityToClass("sloth") static class Sloth extends Entity {
                            @Override public void spawn() { thinkAfter(2); }
                            @Override public void think() { Div.say("" + now); if (now < 4) thinkAfter(3); }
                        }""")
                .boot("GLOBAL now; BEGIN create_named_entity(\"sloth\"); LOOP FRAME; now++; END END")
                .run(8);
        assertThat(rig.said()).containsExactly("2", "5", "6");
    }

    @Test
    void touchFollowsThinkAndEntitiesCollideLikeProcesses() throws Exception {
        ModuleTestRig rig =
                new ModuleTestRig(folder).module("Mines", """
                        @LinkEntityToClass("mine") static class Mine extends Entity {
                            @Override public void spawn() { setGraph(father().graph()); }
                            @Override public void think() { Div.say("think"); }
                            @Override public void touch(Thinker other) { Div.say("touch " + other.typeName() + " " + other.x()); }
                        }
                        @Hook(value = Dispatch.TOUCH, type = "Rock") static void onRock(Thinker rock, Thinker other) { Div.say("rock meets " + other.typeName()); }""").boot("""
                        BEGIN graph = new_map(4, 4, 0, 0, 9); create_named_entity("mine"); say_int(collision(TYPE mine) != 0);
                        rock(3, graph); rock(50, graph); y = 100; LOOP FRAME; END END
                        PROCESS rock(x, graph) BEGIN LOOP FRAME; END END""").run(3);
        assertThat(rig.said()).containsExactly("1", "think", "touch rock 3", "rock meets mine");
        assertThat(rig.pixel(0, 0)).isEqualTo(9);
    }

    @Test
    void hooksSurroundAndSupersedeDispatchesOfBothKinds() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module(
                        "Cats",
                        "@LinkEntityToClass(\"cat\") static class Cat extends Entity { @Override public void think() { Div.say(\"cat thinks\"); } }")
                .module("Referee", """
                        @DivImport static int paused;
                        @Hook(Dispatch.SPAWN) static void born(Thinker self) { Div.say("born " + self.typeName() + " " + self.x()); }
                        @Hook(Dispatch.THINK) static boolean hold(Thinker self) { return paused != 0 && self.father() != null; }
                        @Hook(value = Dispatch.THINK, after = true, type = "dog") static void after(Thinker self) { Div.say("after dog"); }
                        @Hook(Dispatch.USE) static void used(Thinker self, Thinker by) { Div.say("used " + self.typeName()); self.kill(); }
                        @Hook(value = Dispatch.REMOVED, after = true) static void gone(Thinker self) { Div.say("gone " + self.typeName()); }""")
                .boot("""
                        GLOBAL paused; BEGIN create_named_entity("cat"); dog(5); FRAME; FRAME; paused = 1; FRAME; use_entity(son); LOOP FRAME; END END
                        PROCESS dog(x) BEGIN LOOP FRAME; say("dog runs"); END END""")
                .run(6);
        assertThat(rig.said())
                .containsExactly(
                        "born cat 0",
                        "born dog 5",
                        "cat thinks",
                        "dog runs",
                        "after dog",
                        "after dog",
                        "used dog",
                        "gone dog");
    }

    @Test
    void aHandleNeverDangles() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module("Keeper", """
                        static Thinker kept;
                        @ComExport static void keep() { kept = Div.createEntity("brief"); Div.say(Div.thinkers().size() + " " + (Div.thinkers("brief").get(0) == kept)); }
                        @ComExport static void check(int id) {
                            Div.say((kept.id() == id) + " " + kept.exists() + " " + Div.thinker(id).exists());
                            kept.setX(1);
                        }""")
                .boot("BEGIN keep(); FRAME; FRAME; check(brief()); END PROCESS brief() BEGIN FRAME; END")
                .run(4);
        assertThat(rig.said).containsExactly("2 true", "true false true");
        assertThat(rig.error(203))
                .contains("KEEPER, in check, threw IllegalStateException", "is gone", "Keeper.java:5");
    }
}
