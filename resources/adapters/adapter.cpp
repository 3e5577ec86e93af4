// Connects a C++ engine to Sweepscope. Fill in sweep(), and then:
//
//     c++ -std=c++17 adapter.cpp -o my-adapter
//     sweepscope-cli conform -- ./my-adapter
//
// To record sweeps for `sweepscope-cli replay`, call write_capture from the game, or give this program a file's name.
// It needs nlohmann/json.
#include <nlohmann/json.hpp>

#include <array>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <optional>
#include <string>
#include <vector>

namespace sweepscope {

using Json = nlohmann::json;
using Vector = std::array<float, 3>;

/// An id or a set of flags.
struct Bits {
    std::uint32_t value = 0;
};

/// The origin is measured from the corner of the cell's landblock. The rotation is w, x, y, z.
struct Position {
    Bits cell;
    Vector origin{};
    std::array<float, 4> rotation{1, 0, 0, 0};
};

/// The plane is its normal, and then d.
struct Contact {
    std::array<float, 4> plane{};
    Bits cell;
    bool water = false;
};

/// Each sphere is x, y, z and radius, before scaling. The flags are ObjectInfo's, and the state is the PhysicsState.
struct Mover {
    std::vector<std::array<float, 4>> spheres;
    float scale = 1;
    float stepUp = 0;
    float stepDown = 0;
    Bits flags;
    Bits state;
};

/// A server's object, forced into its cell. Its kind is "object", "creature" or "player", and `weenie` has any further
/// flags, such as "PK". With a motion table it stands in that table's resting pose, where 0 means the Setup's own
/// table.
struct Spawn {
    Bits id;
    Bits setup;
    Position position;
    float scale = 1;
    Bits state;
    std::string kind;
    std::vector<std::string> weenie;
    std::optional<Bits> motionTable;
};

/// With no `from`, it is a placement at `to`.
struct Query {
    std::string name;
    Mover mover;
    std::optional<Position> from;
    Position to;
    std::optional<Contact> contact;
    std::optional<Contact> lastContact;
    std::optional<Vector> sliding;
    std::optional<int> stationaryFall;
    std::optional<bool> slide;
    std::optional<std::string> scene;
    std::vector<Spawn> nearby;
};

/// An empty optional says that the value is not valid. A mover that is in no cell has cell 0.
struct Answer {
    bool ok = false;
    Position position;
    std::optional<Contact> contact;
    std::optional<Vector> sliding;
    std::optional<Vector> collisionNormal;
    bool hitEnvironment = false;
    std::vector<Bits> hitObjects;
    int stationaryFall = 0;
};

/// Keys that your engine cannot give, such as "stationaryFall". They are not compared.
const std::vector<std::string> left_out;

/// Runs one transition in your engine. The dats are in the folder that SWEEPSCOPE_DATS names.
Answer sweep(const Query& query) {
    // FILL THIS IN. Put query.nearby into the world, run the transition, and take them out again.
    // Until then, this is an engine in which nothing collides.
    Answer answer;
    answer.ok = true;
    answer.position = query.to;
    return answer;
}

void from_json(const Json& json, Bits& bits) {
    bits.value = static_cast<std::uint32_t>(std::stoul(json.get<std::string>(), nullptr, 16));
}
void to_json(Json& json, const Bits& bits) {
    json = bits.value;
}
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Position, cell, origin, rotation)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Contact, plane, cell, water)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Mover, spheres, scale, stepUp, stepDown, flags, state)

template <class T>
std::optional<T> member(const Json& json, const char* key) {
    return json.contains(key) ? std::optional(json[key].get<T>()) : std::nullopt;
}

template <class T>
Json or_null(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

void from_json(const Json& json, Spawn& spawn) {
    spawn = {json.at("id").get<Bits>(),
             json.at("setup").get<Bits>(),
             json.at("position").get<Position>(),
             json.at("scale").get<float>(),
             json.at("state").get<Bits>(),
             json.at("kind").get<std::string>(),
             json.value("weenie", std::vector<std::string>()),
             member<Bits>(json, "motionTable")};
}

void to_json(Json& json, const Spawn& spawn) {
    json = {{"id", spawn.id},
            {"setup", spawn.setup},
            {"position", spawn.position},
            {"scale", spawn.scale},
            {"state", spawn.state},
            {"kind", spawn.kind},
            {"weenie", spawn.weenie},
            {"motionTable", or_null(spawn.motionTable)}};
}

Query read_query(const Json& json) {
    return {json.at("name").get<std::string>(),
            json.at("mover").get<Mover>(),
            member<Position>(json, "from"),
            json.at("to").get<Position>(),
            member<Contact>(json, "contact"),
            member<Contact>(json, "lastContact"),
            member<Vector>(json, "sliding"),
            member<int>(json, "stationaryFall"),
            member<bool>(json, "slide"),
            member<std::string>(json, "scene"),
            json.value("nearby", std::vector<Spawn>())};
}

Json answer_json(const Answer& answer) {
    Json json{{"ok", answer.ok},
              {"position", answer.position},
              {"contact", or_null(answer.contact)},
              {"sliding", or_null(answer.sliding)},
              {"collisionNormal", or_null(answer.collisionNormal)},
              {"hitEnvironment", answer.hitEnvironment},
              {"hitObjects", answer.hitObjects},
              {"stationaryFall", answer.stationaryFall}};
    for (const std::string& key : left_out) {
        json.erase(key);
    }
    return json;
}

/// Appends a line for one sweep.
void write_capture(std::ostream& file, const Query& query, const Answer& answer) {
    file << Json{{"name", query.name},
                 {"scene", or_null(query.scene)},
                 {"mover", query.mover},
                 {"from", or_null(query.from)},
                 {"to", query.to},
                 {"contact", or_null(query.contact)},
                 {"lastContact", or_null(query.lastContact)},
                 {"sliding", or_null(query.sliding)},
                 {"stationaryFall", or_null(query.stationaryFall)},
                 {"slide", or_null(query.slide)},
                 {"nearby", query.nearby},
                 {"expect", answer_json(answer)}}
         << std::endl;
}

} // namespace sweepscope

int main(int argc, char** argv) {
    using namespace sweepscope;
    std::ostream answers(std::cout.rdbuf(std::cerr.rdbuf())); // keeps the engine's own logging out of the answers
    std::ofstream capture;
    if (argc > 1) {
        capture.open(argv[1], std::ios::app);
        capture.exceptions(std::ios::failbit);
    }
    for (std::string line; std::getline(std::cin, line);) {
        const Query query = read_query(Json::parse(line));
        Json reply;
        try {
            const Answer answer = sweep(query);
            if (capture.is_open()) {
                write_capture(capture, query, answer);
            }
            reply = answer_json(answer);
        } catch (const std::exception& error) {
            reply["error"] = error.what();
        }
        reply["name"] = query.name;
        answers << reply << std::endl;
    }
}
