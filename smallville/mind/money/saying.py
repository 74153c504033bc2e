"""What a resident tells a person about their money and about prices."""

from smallville.mind.mind import Mind
from smallville.mind.money.prices import price_in
from smallville.mind.money.purse import in_words, price_of
from smallville.mind.money.tills import NEAR, is_shop
from smallville.mind.naming import place_in
from smallville.mind.phrases import Draft
from smallville.society.economy.money import about, dollars

CUSHION = 3  # Months of bills in hand, from which one is comfortable. It is the usual advice for an emergency fund.


def tell_of_means(draft: Draft) -> None:
    """How they are managing. The curt and the shy give no figure."""
    mind = draft.mind
    if mind.purse is None:
        draft.say("private")
        return
    means = mind.purse.means
    if mind.purse.worried:
        draft.say("money is tight")
    elif means.spare < 0:
        draft.say("living on savings")
    else:
        draft.say("comfortable" if means.savings >= CUSHION * means.bills else "getting by")
    if mind.tone(draft.to) in ("curt", "shy"):
        draft.say("no figures")
        return
    draft.say("my means", **in_words(mind))
    if means.stipend:
        draft.say("my stipend", sum=about(means.stipend))


def ware_asked_of(mind: Mind, text: str) -> tuple[int, str] | None:
    """With its till: at the shop that is named, or else at one that sells the thing, their own first."""
    atlas, own, named = mind.atlas, _own_till(mind), place_in(mind, text, "")
    tills = [named.id] if named else [*([] if own is None else [own]), *mind.venues]
    asked = text.replace(named.name, "the place") if named else text
    wares = {till: atlas.ware_for(asked, atlas.venues[till], True) for till in tills if is_shop(atlas, till)}
    sold = [till for till, (item, cosine) in wares.items() if item and cosine >= NEAR]
    till = max(sold, key=lambda each: wares[each][1], default=None)
    return None if till is None else (till, wares[till][0])


def _own_till(mind: Mind) -> int | None:
    return None if mind.persona.work is None else mind.atlas.venue_at(mind.persona.work)


def quote_price(draft: Draft, text: str) -> None:
    """What they would expect to pay."""
    mind = draft.mind
    if not (ware := ware_asked_of(mind, text)) or mind.purse is None:
        draft.say("no quote")
        return
    till, item = ware
    news = [m for m in mind.memories.claims.values() if m.claim and m.claim.where == till and price_in(m.claim)]
    draft.drew_on += [memory.id for memory in news[-1:]]
    key = "quote" if till == _own_till(mind) or till in mind.purse.prices else "usual price"
    draft.say(key, item=item, sum=dollars(price_of(mind, till, item)), at=mind.at(till))
