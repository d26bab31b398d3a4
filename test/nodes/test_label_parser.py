"""The parser answers each fresh request from the file as it is now."""

from support.ros import wait_for

from pref_learning import msg, srv

PARSE = "label_parser/parse"


def test_neither_a_failure_nor_an_old_story_is_kept(theatre, tmp_path):
    story = tmp_path / "story.txt"
    story.write_text("We run. On your left is a desk.")
    theatre.start_nodes(nodes="motion_library,label_parser", story=story, style="talk")
    library = theatre.spectator.call(srv.GetLibrary, "motion_library/get").library

    def parsed():
        answers = [theatre.spectator.call(srv.Parse, PARSE, library=library, fresh=True)]

        def is_answered():
            answers.append(theatre.spectator.call(srv.Parse, PARSE))
            return answers[-1].reply.code != msg.Reply.WORKING

        wait_for(is_answered)
        return [cue.label for each in answers[-1].passages for cue in each.cues], answers[
            -1
        ].reply.reason

    assert parsed() == (["left"], "")
    story.unlink()
    assert "story.txt" in parsed()[1]
    story.write_text("Follow me.")
    assert parsed() == (["follow_me"], "")
    story.write_text("Welcome.")
    assert parsed() == (["welcome"], "")
