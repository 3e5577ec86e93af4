// A layout is a function `layout(io, value)` that lists a type's stored fields in order. Given a ByteReader it fills
// the value, given a ByteWriter it only reads it, and given a Lister it names each member that it passes to FIELDS or
// NAMED. These are the pieces from which layouts are made.
#pragma once

#include "core/engine/dat/byte_io.h"
#include "core/engine/dat/record_type.h"
#include "core/engine/geometry/frame.h"
#include "core/engine/geometry/plane.h"
#include "core/engine/geometry/sphere.h"

#include <glm/vec2.hpp>

#include <algorithm>
#include <array>
#include <vector>

namespace sweepscope::dat {

/// Types that lie in memory exactly as they are stored.
template <class T>
concept Plain =
    std::is_arithmetic_v<T> || std::is_enum_v<T> || GameId<T> || std::same_as<T, glm::vec2> || std::same_as<T, Vec3> ||
    std::same_as<T, Plane> || std::same_as<T, Sphere> || std::same_as<T, CylSphere>;

static_assert(sizeof(Vec3) == 12 && sizeof(Plane) == 16 && sizeof(Sphere) == 16 && sizeof(CylSphere) == 20);

template <Plain T>
void layout(auto& io, T& value) {
    io.raw(&value, sizeof value);
}

template <Plain T, std::size_t Size>
void layout(auto& io, std::array<T, Size>& values) {
    io.raw(values.data(), Size * sizeof(T));
}

template <class Io>
void layout(Io& io, Frame& frame) {
    const Quat& q = frame.rotation();
    std::array<float, 7> v{frame.origin.x, frame.origin.y, frame.origin.z, q.w, q.x, q.y, q.z};
    layout(io, v);
    if constexpr (Io::reading) {
        frame = Frame({v[0], v[1], v[2]}, {v[3], v[4], v[5], v[6]});
    }
}

/// How a number, or each number of a list, is shown to people.
enum class Form : std::uint8_t { Natural, Hex, CellNumber, TerrainWord, ByteCount };

/// A member of a record, with the expression by which its layout reached it.
template <class T>
struct Member {
    T& value;
    Form form = Form::Natural;
    std::string_view spelling = {};

    /// "colour", of "hex(light.colour)".
    std::string name() const {
        const std::string_view last = spelling.substr(spelling.rfind('.') + 1);
        return std::string(last.substr(0, last.find(')')));
    }
};

template <class T>
Member<T> hex(T& value) {
    return {value, Form::Hex};
}

/// The low 16 bits of a cell of the record's own landblock.
template <class T>
Member<T> cell_number(T& value) {
    return {value, Form::CellNumber};
}

template <class T>
Member<T> terrain_words(T& value) {
    return {value, Form::TerrainWord};
}

template <class T>
Member<T> byte_count(T& value) {
    return {value, Form::ByteCount};
}

template <class T>
Member<T> named(std::string_view spelling, T& value) {
    return {value, Form::Natural, spelling};
}

template <class T>
Member<T> named(std::string_view spelling, Member<T>&& member) {
    return {member.value, member.form, spelling};
}

/// It writes nothing, and is told of each member through `add`.
template <class Io>
concept Lister = Io::listing;

template <class Io, class T>
void field(Io& io, Member<T> member, auto... context) {
    if constexpr (Lister<Io>) {
        io.add(member);
    } else {
        layout(io, member.value, context...);
    }
}

template <class Io, class... Values>
void fields(Io& io, std::string_view spellings, Values&&... values) {
    [[maybe_unused]] const auto next_spelling = [&spellings] {
        const std::string_view first = Lister<Io> ? spellings.substr(0, spellings.find(',')) : "";
        spellings.remove_prefix(std::min(first.size() + 1, spellings.size()));
        return first;
    };
    (field(io, named(next_spelling(), std::forward<Values>(values))), ...);
}

// Only the preprocessor can spell a member's name.
#define NAMED(member) named(#member, member)
#define FIELDS(io, ...) fields(io, #__VA_ARGS__, __VA_ARGS__)

/// A number stored as a `Stored`: writes `value`, or ignores it and reads. Returns the number either way.
template <class Stored, class Io>
std::size_t number(Io& io, std::size_t value, std::string_view what) {
    auto stored = static_cast<Stored>(value);
    if (!Io::reading && stored != value) {
        io.refuse(fmt::format("{}: {} is too large for its field", what, value));
    }
    layout(io, stored);
    return stored;
}

template <class Stored, class Io, class Enum>
void flag_field(Io& io, Member<Flags<Enum>> flags) {
    const std::size_t bits = number<Stored>(io, flags.value.bits(), "flags");
    if constexpr (Io::reading) {
        flags.value = Flags<Enum>::from_bits(static_cast<std::uint32_t>(bits));
    } else if constexpr (Lister<Io>) {
        io.add(flags);
    }
}

/// `count` values whose count is stored elsewhere. `context` goes to each one's layout.
template <class Io, class Values>
void unnamed_items(Io& io, Values& values, std::size_t count, std::string_view what, auto... context) {
    using T = Values::value_type;
    constexpr bool in_bulk = Plain<T> && sizeof...(context) == 0;
    if constexpr (Io::reading) {
        io.expect(count, in_bulk ? sizeof(T) : 2, what);
        io.count_items(sizeof(T) > 1 ? count : 0);
    } else if (values.size() != count) {
        io.refuse(fmt::format("there are {} {} where {} are needed", values.size(), what, count));
    }
    if constexpr (in_bulk) {
        if constexpr (Io::reading) {
            values.resize(count);
        }
        if (count > 0) {
            io.raw(values.data(), count * sizeof(T));
        }
    } else if constexpr (Io::reading) {
        // A value can be far larger in memory than stored, so a count alone earns only a little room.
        values.reserve(std::min<std::size_t>(count, 1024));
        for (std::size_t i = 0; i < count; ++i) {
            layout(io, values.emplace_back(), context...);
        }
    } else {
        for (T& value : values) {
            layout(io, value, context...);
        }
    }
}

template <class Io, class Values>
void items(Io& io, Member<Values> values, std::size_t count, std::string_view what, auto... context) {
    if constexpr (Lister<Io>) {
        io.add(values);
    } else {
        unnamed_items(io, values.value, count, what, context...);
    }
}

/// A 32-bit count, then the values.
void list(auto& io, auto values, std::string_view what, auto... context) {
    items(io, values, number<std::uint32_t>(io, values.value.size(), what), what, context...);
}

/// Values after a count of one, two or four bytes.
void varint_list(auto& io, auto values, std::string_view what) {
    const std::size_t size = values.value.size();
    std::size_t lead = size;
    if (size >= 0x80) {
        lead = size < 0x4000 ? 0x80 | size >> 8 : 0xC0 + (size >> 24);
    }
    std::size_t count = number<std::uint8_t>(io, lead, what);
    if (count >= 0xC0) {
        count = (count & 0x3F) << 24 | number<std::uint8_t>(io, size >> 16 & 0xFF, what) << 16;
        count |= number<std::uint16_t>(io, size & 0xFFFF, what);
    } else if (count >= 0x80) {
        count = (count & 0x3F) << 8 | number<std::uint8_t>(io, size & 0xFF, what);
    }
    items(io, values, count, what);
}

/// An id of which only the low 16 bits are stored.
struct ShortId {
    std::uint32_t base;
};

template <class Io>
void layout(Io& io, DatId& id, ShortId form) {
    const std::size_t low = number<std::uint16_t>(io, id ? id.value - form.base : 0, "an id's low part");
    if constexpr (Io::reading) {
        id.value = form.base + static_cast<std::uint32_t>(low);
    }
}

template <class Io>
void layout(Io& io, std::string& text) {
    std::size_t size = number<std::uint16_t>(io, std::min<std::size_t>(text.size(), 0xFFFF), "characters");
    if (size == 0xFFFF) {
        size = number<std::uint32_t>(io, text.size(), "characters");
    }
    unnamed_items(io, text, size, "characters");
    io.align();
    if constexpr (Io::reading) {
        text.erase(text.find_last_not_of('\0') + 1);
    }
}

} // namespace sweepscope::dat
