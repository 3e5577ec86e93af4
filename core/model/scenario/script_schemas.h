// The probes, inputs and expectations of a scenario as JSON: each is one flat object, with a key that says its kind.
#pragma once

#include "core/formats/json/json_schema.h"
#include "core/model/scenario/scenario.h"

namespace sweepscope::schema {

template <>
struct Codec<Probe> {
    static Probe read(const JsonField& field);
    static Json write(const Probe& value);
};

template <>
struct Codec<Input> {
    static Input read(const JsonField& field);
    static Json write(const Input& value);
};

template <>
struct Codec<Expectation> {
    static Expectation read(const JsonField& field);
    static Json write(const Expectation& value);
};

} // namespace sweepscope::schema
