package io.github.hasard.promises;

import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.game.Match;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** A conversation that makes every request of docs/protocol.md with each of its keys, and meets its errors. */
final class Hosting {
    /** After an arrow comes the code with which the request must be refused. */
    private static final String SCRIPT = """
            {'op':'status'} -> no-game
            {'op':'levy'} -> bad-request
            {'op':'load','record':{}} -> bad-record
            {'op':'new','game':'edward-i','seed':7,'options':{'battles':'table'},'data':{},'rules':[],'undo':'fair'}
            {'op':'new','match':'four','game':'joan-of-arc/meung','players':4,'seed':7,'dice':'seeded','want':[]}
            {'op':'play','match':'four','seat':'spectator','move':'pass'} -> bad-request
            {'op':'close','match':'four'}
            {'op':'status','match':'four'} -> no-game
            {'op':'status','want':['moves']}
            {'op':'status','want':['choices','view','events']}
            {'op':'undo','seat':'edward'} -> undo-barred
            {'op':'play','seat':'opponent','move':'tax france half'} -> not-your-turn
            {'op':'play','seat':'edward','move':'tax france half'}
            {'op':'save','since':0}
            {'op':'save'}
            {'op':'save','compact':true,'withDice':true}
            {'op':'undo','seat':'edward'}
            {'op':'hint'}
            {'op':'hint','bot':'search:2'}
            {'op':'view','seat':'spectator'}
            {'op':'scene','seat':'edward'}
            {'op':'scene','seat':'spectator'}
            {'op':'picture','seat':'edward'}
            {'op':'features','seat':'edward'}
            {'op':'layout'}
            {'op':'log','seat':'spectator'}
            {'op':'fork','as':'ahead','seat':'edward','seed':1,'dice':'manual','undo':'free','bots':{'opponent':'random'}}
            {'op':'play','match':'ahead','move':'tax france full'}
            {'op':'save','match':'ahead'} -> no-record
            {'op':'status'}
            {'op':'resign','seat':'edward'}
            {'op':'hint'} -> game-over
            {'op':'load','record':RECORD,'entries':POLICY,'dice':'manual','undo':'free'}
            {'op':'odds','move':'garrison england 0'}
            {'op':'odds','move':'levy france'} -> illegal-move
            {'op':'play','move':'garrison england 0'}
            {'op':'hint'} -> chance-turn
            {'op':'play','move':'7'} -> impossible-roll
            {'op':'play','move':'1'}
            {'op':'undo','seat':'edward'}
            {'op':'forfeit','seat':'opponent','reason':'he has gone home.'}
            {'op':'load','record':RECORD,'entries':POLICY,'dice':'manual'}
            {'op':'play','move':'garrison england 0'}
            {'op':'play','move':'1'}
            {'op':'undo','seat':'edward'} -> undo-barred
            {'op':'draw'}
            {'op':'save','since':9}
            """;

    private Hosting() {}

    static Seq<String> conversation() {
        Json record = Match.startWithRealDice(EdwardI.campaign()).record().toCompactJson();
        Json policy = Json.of(Array.of("france", "wales", "scotland", "england")
                .flatMap(region -> Array.of("edward: tax " + region + " full", "edward: garrison " + region + " 0"))
                .init());
        Seq<Seq<String>> script = Array.ofAll(SCRIPT.lines()).map(line -> Array.of(line.split(" -> ", -1)));
        Seq<String> requests = script.map(line -> line.head()
                .replace('\'', '"')
                .replace("POLICY", policy.toString())
                .replace("RECORD", record.toString()));
        return Wire.serve(requests).zipWithIndex((reply, i) -> {
            Seq<String> facts = outline(reply);
            String due = script.get(i)
                    .tail()
                    .headOption()
                    .map(code -> ".error.code = \"" + code + '"')
                    .getOrElse(".ok = true");
            if (!facts.contains(due)) {
                throw new IllegalStateException(requests.get(i) + " got " + reply);
            }
            return facts.prepend(requests.get(i)).mkString("\t");
        });
    }

    /** The schema promises what lies deeper. A key that is null here may be given a value later. */
    private static Seq<String> outline(String reply) {
        Json json = Json.parse(reply, "reply");
        int depth = json.get("turn").isDefined() ? 1 : 2;
        return Wire.of(json).filter(fact -> Wire.depth(fact) <= depth && !fact.endsWith(" is null"));
    }
}
