from smallville.mind.mind import Settings


def reflections(story):
    return [memory for name in story.town.names for memory in story.memories(name) if memory.kind == "reflection"]


def test_insights_cite_their_own_evidence_and_newer_views_retire_older(story):
    story.run("6d")
    insights = reflections(story)
    ids = {memory.id for memory in insights}
    assert all(
        each.sources and all(key.split("-")[0] == each.id.split("-")[0] for key in each.sources) for each in insights
    )
    assert any(ids & set(each.sources) for each in insights)
    assert any(each.claim.replaces in ids for each in insights)


def test_sleep_keeps_the_working_set_bounded_but_a_promise_and_the_full_stream_stay(story):
    story.whisper("Pia", "You promised Otto a new pair of spectacles.")
    story.run("4d")
    early = len(story.mind("Pia").memories)
    story.run("8d")
    assert len(story.mind("Pia").memories) < 1.5 * early < len(story.memories("Pia"))
    assert any(memory.kind == "summary" and memory.sources for memory in story.mind("Pia").memories)
    assert "spectacles" in story.say("Pia", "What did you promise Otto?").text


def test_reflection_and_forgetting_can_be_switched_off(tell):
    story = tell(settings=Settings(reflection=False, forgetting=False))
    story.run("3d")
    assert reflections(story) == []
    assert len(story.mind("Pia").memories) == len(story.memories("Pia"))
