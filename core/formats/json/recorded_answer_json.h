// A RecordedAnswer as JSON. Other engines leave keys out, add their own, spell keys in their language's manner and ids
// as numbers. None of that is a difference.
#pragma once

#include "core/formats/json/recorded_answer.h"

namespace sweepscope::formats {

/// Throws Error if a value is of the wrong kind, or there is none of an answer's keys.
RecordedAnswer read_recorded_answer(const JsonField& field);
/// Three numbers, any of which may be NaN or infinite.
Vec3 read_logged_vector(const JsonField& field);
/// Only the keys that it has. NaN and the infinities become strings.
Json to_json(const RecordedAnswer& answer);

/// "collisionNormal" is also "CollisionNormal" and "collision_normal".
bool is_same_key(std::string_view a, std::string_view b);

/// JSON has no NaN or infinity, but most languages print them all the same. This quotes each, so that the text parses.
std::string with_non_numbers_quoted(std::string_view text);
/// What such a word stands for: "NaN", "-nan(ind)", "Infinity", "-inf", "1.#INF", "1e999".
std::optional<float> parse_non_number(std::string_view word);

} // namespace sweepscope::formats
