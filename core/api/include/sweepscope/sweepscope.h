// Sweepscope's engine as a library: open a world, sweep a mover through it, and load and run a scenario.
// Lengths are in metres, with x east, y north and z up. Whatever is wrong with the input throws a std::runtime_error
// whose message names the file, the place and the cause. The classes are cheap to copy, and safe to share between
// threads.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#if !defined(_WIN32)
#define SWEEPSCOPE_API __attribute__((visibility("default")))
#elif defined(SWEEPSCOPE_BUILDING_LIBRARY)
#define SWEEPSCOPE_API __declspec(dllexport)
#else
#define SWEEPSCOPE_API __declspec(dllimport)
#endif

namespace sweepscope::api {

using Vector = std::array<float, 3>;

/// Names of switches and presets, as `sweepscope-cli deviations` lists them. With none, the engine is retail's.
using Deviations = std::vector<std::string>;

struct Position {
    std::uint32_t cell = 0;
    /// From the south-west corner of the cell's landblock.
    Vector origin{};
    /// w, x, y, z.
    std::array<float, 4> rotation{1, 0, 0, 0};
};

struct Sphere {
    Vector center{};
    float radius = 0;
};

/// A new one is the retail human, as a player.
struct Mover {
    /// One or two, before scaling.
    std::vector<Sphere> spheres{{{0, 0, 0.475f}, 0.48f}, {{0, 0, 1.35f}, 0.48f}};
    float scale = 1;
    float step_up = 0.6f;
    float step_down = 1.5f;
    /// Retail's ObjectInfo bits: IsPlayer and EdgeSlide.
    std::uint32_t flags = 0x300;
    /// Retail's PhysicsState: ReportCollisions, Gravity, LightingOn and EdgeSlide.
    std::uint32_t state = 0x400C08;
};

/// The ground under a mover: the points p of `cell`'s landblock with normal·p + d = 0.
struct Contact {
    Vector normal{};
    float d = 0;
    std::uint32_t cell = 0;
    bool water = false;
};

struct Sweep {
    Mover mover;
    Position from;
    Position to;
    /// Finds the ground under `from`, and sets the contact and its two flags from that.
    /// Turn it off to give those yourself, or to start in the air.
    bool standing = true;
    std::optional<Contact> contact;
    std::optional<Vector> sliding_normal;
};

struct SweepResult {
    /// What retail's find_valid_position returns. True does not mean that the target was reached.
    bool ok = false;
    /// Its cell is 0 if the mover left the world.
    Position position;
    std::optional<Contact> contact;
    std::optional<Vector> sliding_normal;
    std::optional<Vector> collision_normal;
    bool hit_environment = false;
    std::vector<std::uint32_t> hit_objects;
};

struct WorldOptions {
    /// A scenes file, and the scene of it whose spawns stand in the world.
    /// With no file, it is the scenes.json beside the dats.
    std::filesystem::path scenes;
    std::string scene;
    Deviations deviations;
};

class World {
public:
    /// `dats` is a folder with a portal and a cell dat.
    SWEEPSCOPE_API static World open(const std::filesystem::path& dats, const WorldOptions& options = {});

    SWEEPSCOPE_API SweepResult sweep(const Sweep& sweep) const;

private:
    struct Parts;
    explicit World(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}

    std::shared_ptr<const Parts> parts_;
};

/// A mover or a probe after a tick.
struct ActorState {
    Position position;
    bool in_contact = false;
    /// What it really moved in the tick, in m/s.
    float speed = 0;
    /// The server's objects that blocked it.
    std::vector<std::uint32_t> hit_objects;
};

class Run {
public:
    SWEEPSCOPE_API int first_tick() const;
    SWEEPSCOPE_API int last_tick() const;
    /// A sentence for each expectation that did not hold, and for each thing near the movers that the world lacks.
    SWEEPSCOPE_API std::vector<std::string> failures() const;
    /// Throws if the run has no such tick, or no such mover or probe in it.
    SWEEPSCOPE_API ActorState state(std::uint32_t actor, int tick) const;

private:
    friend class Scenario;
    struct Parts;
    explicit Run(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}

    std::shared_ptr<const Parts> parts_;
};

class Scenario {
public:
    /// A .sweep file. `dats` replaces the folder that it names, and is needed if it uses the demo world.
    SWEEPSCOPE_API static Scenario load(const std::filesystem::path& file, const std::filesystem::path& dats = {});

    /// Under its own rules, with these added. Throws if a tick cannot be run.
    SWEEPSCOPE_API Run run(const Deviations& deviations = {}) const;

private:
    struct Parts;
    explicit Scenario(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}

    std::shared_ptr<const Parts> parts_;
};

} // namespace sweepscope::api
