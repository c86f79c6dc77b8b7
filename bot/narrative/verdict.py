"""The result of a check, in words."""

from bot.narrative.voice import Voice
from rules.scenario.verification import Verdict


def headline(verdict: Verdict, voice: Voice) -> str:
    if not verdict.ok:
        return voice("verify-failed")
    return voice("verify-passed", rounds=len(verdict.rounds), dice=sum(each.dice for each in verdict.rounds))


def in_full(verdict: Verdict, voice: Voice) -> str:
    blocks = [[headline(verdict, voice)]]
    for each in verdict.rounds:
        ok = int(not each.failures)
        blocks.append(
            [
                voice("verify-round", number=each.number, ok=ok, dice=each.dice, hash=each.commitment),
                *(voice("verify-failure", text=failure) for failure in each.failures),
                *(voice("bullet", text=remark) for remark in each.remarks),
            ]
        )
    blocks.append([voice("verify-failure", text=failure) for failure in verdict.failures])
    blocks.append([voice("bullet", text=remark) for remark in verdict.remarks])
    blocks.append([voice("verify-compare" if verdict.ok else "verify-why")])
    return "\n\n".join("\n".join(block) for block in blocks if block)
