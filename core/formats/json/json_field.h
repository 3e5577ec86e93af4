// A JsonField is a value of a JSON document that knows its path, so that every complaint about it can say where.
#pragma once

#include "core/base/error.h"
#include "core/base/names.h"

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

namespace sweepscope::formats {

/// Keeps its keys in the order written.
using Json = nlohmann::ordered_json;

inline constexpr std::size_t json_depth_limit = 64;
inline constexpr std::size_t json_key_limit = 4096; // in one object
inline constexpr std::size_t json_value_limit = 10'000'000;

/// Skips a byte-order mark and comments. Throws an Error that gives `origin` (a file's name, if any), line and column.
Json parse_json(std::string_view text, std::string_view origin = {});

/// On one line. Bytes that are not UTF-8 are replaced, never fatal.
std::string to_line(const Json& json);

/// Indented, but with each array or object that fits in a line kept on one, so that files read and compare well.
std::string to_document(const Json& json);

class JsonField;

/// Checks the "format" and "version" of one of Sweepscope's own files. `noun` is what it should be: "a scenario".
void check_format(const JsonField& root, std::string_view format, int newest_version, std::string_view noun);

/// It refers to the document, which must outlive it. Each accessor throws Error if the value is not of its kind.
class JsonField {
public:
    /// `origin` is a file's name, or empty.
    explicit JsonField(const Json& root, std::string_view origin = {});
    JsonField(Json&&, std::string_view = {}) = delete;

    const Json& json() const { return *value_; }
    /// Throws Error: "origin: $.movers[0].scale: cause".
    [[noreturn]] void fail(std::string_view cause) const;

    /// Returns `work()`, and makes an Error that it throws a complaint about this value.
    auto blaming(const auto& work) const {
        try {
            return work();
        } catch (const Error& error) {
            fail(error.what());
        }
    }
    /// The same value, with unknown keys in and below it passed over: other programs add their own to a query.
    JsonField lenient() const { return {value_, place_, true}; }

    JsonField operator[](std::string_view key) const;
    /// None if the key is absent or null.
    std::optional<JsonField> find(std::string_view key) const;
    /// Refuses any other key unless it is lenient, and suggests the nearest.
    void allow_only(std::initializer_list<std::string_view> keys) const;
    std::vector<std::pair<std::string, JsonField>> members() const;

    std::vector<JsonField> items(std::size_t most = SIZE_MAX) const;

    bool is_string() const;
    bool is_array() const;
    bool is_object() const;
    bool as_bool() const;
    const std::string& as_string() const;
    double as_double() const;
    /// Finite as a float.
    float as_float() const;
    float as_positive() const;
    std::int64_t as_integer(std::int64_t least, std::int64_t most) const;
    /// A hex string such as "0x40400101", or a number.
    std::uint32_t as_bits() const;

    template <class Id>
    Id as_id() const {
        return Id{as_bits()};
    }

    template <class Enum>
    Enum as_enum() const {
        if (const auto value = from_name<Enum>(as_string())) {
            return *value;
        }
        std::vector<std::string_view> names;
        for (const Named<Enum>& entry : names_of(Enum{})) {
            names.push_back(entry.name);
        }
        fail_unknown("name", as_string(), names);
    }

    /// As as_bits, or an array of names.
    template <class Enum>
    Flags<Enum> as_flags() const {
        if (!is_array()) {
            return Flags<Enum>::from_bits(as_bits());
        }
        Flags<Enum> flags;
        for (const JsonField& item : items()) {
            flags = flags | (item.is_bits() ? Flags<Enum>::from_bits(item.as_bits()) : Flags{item.as_enum<Enum>()});
        }
        return flags;
    }

private:
    JsonField(const Json* value, std::string place, bool lenient)
        : value_(value), place_(std::move(place)), lenient_(lenient) {}

    bool is_bits() const;
    void expect(bool holds, std::string_view kind) const;
    [[noreturn]] void fail_unknown(std::string_view what, std::string_view word,
                                   std::span<const std::string_view> known) const;

    const Json* value_;
    std::string place_;
    bool lenient_ = false;
};

} // namespace sweepscope::formats
