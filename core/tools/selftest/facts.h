// A fact is something that has been published about the game's last dats, as data: what to measure, and the values.
#pragma once

#include "core/engine/dat/dat_file.h"
#include "core/formats/json/json_field.h"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <map>

namespace sweepscope::selftest {

using formats::Json;

enum class Basis : std::uint8_t {
    Dats,         // another project read it from the dats
    RetailClient, // the retail client was seen to do it
    OtherEngine,  // it is only what another project's engine gives
};

std::span<const Named<Basis>> names_of(Basis);

struct Fact {
    std::string name;
    Basis basis = Basis::Dats;
    /// The project that published it.
    std::string source;
    /// It differs between users, since the client adds to its cell dat.
    bool varies = false;
    /// "measure" names the kind of measurement, and the other keys are its arguments.
    Json check;
    /// By the path of a measured value, such as "buildings/6/leaves". Each is the value itself, {"least", "most"}, or
    /// {"has": [...]} for a list that must hold those values in that order.
    Json expected;
    /// For numbers.
    double tolerance = 0;
};

struct Edition {
    std::int32_t iteration = 0;
    /// None for a dat whose size differs between users.
    std::optional<std::uint64_t> bytes;
};

struct FactTable {
    /// The dats that the facts are about.
    std::map<dat::Role, Edition> editions;
    /// A record that is dated later than this, in seconds since 1970, has been edited.
    std::uint32_t last_date = 0;
    std::vector<Fact> facts;
};

/// The table that ships with the programs. Throws an Error with the JSON path of what is wrong.
FactTable retail_facts();

/// Of all that was `measured`, the values that the fact speaks of. One that is not there is null.
Json values_for(const Fact& fact, const Json& measured);

/// `actual` is what values_for gave. The keys of those that are not as the fact says.
std::vector<std::string> broken_keys(const Fact& fact, const Json& actual);

} // namespace sweepscope::selftest
