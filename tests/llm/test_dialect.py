from typing import Literal

from pydantic import BaseModel, Field

from smallville.llm.dialect import strict


def test_a_strict_schema_requires_every_field_at_every_depth():
    class Step(BaseModel):
        default: Literal["sit", "stand"] = "sit"

    class Plan(BaseModel):
        first: Step = Field(description="What comes first")
        rest: list[Step] = Field(default=[])

    original = Plan.model_json_schema()
    schema = strict(original)
    step = schema["$defs"]["Step"]
    assert (schema["required"], step["required"]) == (["first", "rest"], ["default"])
    assert schema["additionalProperties"] is step["additionalProperties"] is False
    assert schema["properties"]["first"] == {"$ref": "#/$defs/Step"}
    assert "default" not in step["properties"]["default"]
    assert original == Plan.model_json_schema()


def test_enums_past_a_thousand_values_become_free_text():
    places = {"type": "string", "enum": [f"place {number}" for number in range(600)]}
    schema = strict({"type": "object", "properties": {"from": places, "to": places}})
    assert schema["properties"] == {"from": places, "to": {"type": "string"}}
