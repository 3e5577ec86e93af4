// A schema lists a struct's JSON keys once, and both the reader and the writer follow it. It is how Sweepscope reads
// its own JSON. The reader refuses any other key unless the JsonField is lenient, and the writer leaves out a value
// that is the default.
#pragma once

#include "core/formats/json/json_array.h"
#include "core/formats/json/json_values.h"

#include <nlohmann/json.hpp>

#include <tuple>
#include <variant>

namespace sweepscope::schema {

using formats::Json;
using formats::JsonField;

inline constexpr std::size_t list_limit = 2'000'000;

template <class Owner, class Member>
struct Key {
    std::string_view key;
    Member Owner::* member;
    bool is_required = false;
    /// For a number.
    double least = -formats::coordinate_limit;
    double most = formats::coordinate_limit;
    bool is_positive = false;

    constexpr Key required() const { return {key, member, true, least, most, is_positive}; }
    constexpr Key within(double low, double high) const { return {key, member, is_required, low, high}; }
    constexpr Key positive() const { return {key, member, is_required, least, most, true}; }
};

template <class Owner, class Member>
constexpr Key<Owner, Member> field(std::string_view key, Member Owner::* member) {
    return {key, member};
}

/// Specialised as a tuple of Keys for each struct that is written as an object.
template <class T>
inline constexpr std::nullptr_t fields = nullptr;

/// Specialised for each alternative of a variant: the word that selects it.
template <class T>
inline constexpr std::string_view tag;

/// `read` and `write` for one type. The general form follows `fields`.
template <class T>
struct Codec;

template <class T>
T read(const JsonField& field) {
    return Codec<T>::read(field);
}

template <class T>
Json write(const T& value) {
    return Codec<T>::write(value);
}

template <class Number>
void check_limits(const JsonField& field, const Number& value, double least, double most) {
    if constexpr (std::is_arithmetic_v<Number> && !std::is_same_v<Number, bool>) {
        if (value < least || value > most) {
            field.fail(fmt::format("expected a number from {} to {}, found {}", least, most, value));
        }
    } else if constexpr (requires { value.has_value(); }) {
        check_limits(field, value.value(), least, most);
    }
}

template <class T, class Owner, class Member>
void read_field(const JsonField& object, T& value, const Key<Owner, Member>& spec) {
    if (const auto found = spec.is_required ? object[spec.key] : object.find(spec.key)) {
        if (spec.is_positive) {
            found->as_positive();
        }
        value.*spec.member = read<Member>(*found);
        check_limits(*found, value.*spec.member, spec.least, spec.most);
    }
}

/// Refuses keys other than T's and `others`.
template <class T, class... Keys>
T read_object(const JsonField& object, Keys... others) {
    T value;
    std::apply(
        [&](const auto&... specs) {
            object.allow_only({others..., specs.key...});
            (read_field(object, value, specs), ...);
        },
        fields<T>);
    return value;
}

template <class T>
void write_fields(Json& object, const T& value) {
    static const T defaults{};
    const auto write_field = [&](const auto& spec) {
        if (spec.is_required || value.*spec.member != defaults.*spec.member) {
            object[std::string(spec.key)] = write(value.*spec.member);
        }
    };
    std::apply([&](const auto&... specs) { (write_field(specs), ...); }, fields<T>);
}

/// The alternative that `object[key]` selects, with its fields in the same object.
template <class... Alternatives, class... Keys>
void read_tagged(const JsonField& object, std::string_view key, std::variant<Alternatives...>& value, Keys... others) {
    const std::string_view word = trim(object[key].as_string());
    const bool known = ((equals_ignoring_case(word, tag<Alternatives>) &&
                         (value = read_object<Alternatives>(object, key, others...), true)) ||
                        ...);
    if (!known) {
        std::string words;
        (((words += words.empty() ? "" : ", ") += tag<Alternatives>), ...);
        object[key].fail(fmt::format("unknown name {}; the known are {}", excerpt(word), words));
    }
}

template <class... Alternatives>
void write_tagged(Json& object, std::string_view key, const std::variant<Alternatives...>& value) {
    std::visit(
        [&]<class Alternative>(const Alternative& chosen) {
            object[std::string(key)] = tag<Alternative>;
            write_fields(object, chosen);
        },
        value);
}

template <class T>
struct Codec {
    static T read(const JsonField& field) { return read_object<T>(field); }
    static Json write(const T& value) {
        Json object = Json::object();
        write_fields(object, value);
        return object;
    }
};

/// A Codec for a type with a reader of its own, which formats::to_json writes.
template <class T, T (*Read)(const JsonField&)>
struct CodecOf {
    static T read(const JsonField& field) { return Read(field); }
    static Json write(const T& value) { return formats::to_json(value); }
};

template <>
struct Codec<bool> {
    static bool read(const JsonField& field) { return field.as_bool(); }
    static Json write(bool value) { return value; }
};

template <>
struct Codec<float> {
    static float read(const JsonField& field) { return field.as_float(); }
    static Json write(float value) { return formats::to_json(value); }
};

template <>
struct Codec<double> {
    static double read(const JsonField& field) { return field.as_double(); }
    static Json write(double value) { return value; }
};

template <std::integral T>
struct Codec<T> {
    static T read(const JsonField& field) {
        return static_cast<T>(field.as_integer(std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
    }
    static Json write(T value) { return value; }
};

template <>
struct Codec<std::string> {
    static std::string read(const JsonField& field) { return field.as_string(); }
    static Json write(const std::string& value) { return value; }
};

template <GameId Id>
struct Codec<Id> {
    static Id read(const JsonField& field) {
        if constexpr (std::same_as<Id, LandblockId>) {
            return formats::read_landblock(field);
        } else {
            return field.as_id<Id>();
        }
    }
    static Json write(Id id) { return to_string(id); }
};

template <class Enum>
    requires std::is_enum_v<Enum>
struct Codec<Enum> {
    static Enum read(const JsonField& field) { return field.as_enum<Enum>(); }
    static Json write(Enum value) { return name_of(value); }
};

/// By name, and then any bits that have none in hex.
template <class Enum>
struct Codec<Flags<Enum>> {
    static Flags<Enum> read(const JsonField& field) { return field.as_flags<Enum>(); }
    static Json write(Flags<Enum> flags) {
        Json names = Json::array();
        for (const Named<Enum>& entry : names_of(Enum{})) {
            if (flags.has(entry.value)) {
                names.push_back(entry.name);
                flags.clear(entry.value);
            }
        }
        if (flags.bits() != 0) {
            names.push_back(to_hex(flags.bits()));
        }
        return names;
    }
};

template <class T>
struct Codec<std::optional<T>> {
    static std::optional<T> read(const JsonField& field) { return schema::read<T>(field); }
    static Json write(const std::optional<T>& value) { return value ? schema::write(*value) : Json(); }
};

template <class T>
struct Codec<std::vector<T>> {
    static std::vector<T> read(const JsonField& field) {
        std::vector<T> values;
        for (const JsonField& item : field.items(list_limit)) {
            values.push_back(schema::read<T>(item));
        }
        return values;
    }
    static Json write(const std::vector<T>& values) { return formats::json_array(values, schema::write<T>); }
};

} // namespace sweepscope::schema
