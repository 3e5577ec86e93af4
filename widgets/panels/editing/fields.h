// A FormEntry shows one value of a scenario as text, and takes text back. It refers to the value, so it lasts no longer
// than the scenario that it was made from.
#pragma once

#include "core/base/names.h"
#include "core/engine/geometry/vector.h"
#include "widgets/model/qt_text.h"

#include <QStringList>

#include <functional>

namespace sweepscope::ui {

enum class EditorKind : std::uint8_t { Heading, Text, Vector, Model, Check, Choice, Flags };

struct FormEntry {
    EditorKind kind = EditorKind::Text;
    QString name;
    QString tooltip;
    /// A Check is "on" or empty. Flags are names with " | " between.
    QString value;
    /// Throws Error, having changed nothing, if the text is not a fit value.
    std::function<void(const QString&)> set;
    /// Of a Choice or of Flags.
    QStringList options;
};

using FormEntries = std::vector<FormEntry>;

struct NumberLimits {
    double least = 0;
    double most = 0;
};

/// Each throws an Error that says what was wanted.
double parse_number_field(const QString& text, NumberLimits range);
Vec3 parse_vector_field(const QString& text);
std::uint32_t parse_id_field(const QString& text);

FormEntry heading_field(const QString& name);
FormEntry text_field(const QString& name, std::string& value, const QString& tooltip);
FormEntry check_field(const QString& name, bool& value, const QString& tooltip);
FormEntry vector_field(const QString& name, Vec3& value, const QString& tooltip);
/// For a number that is not stored as it is shown.
FormEntry number_field(const QString& name, double value, NumberLimits range, const QString& tooltip,
                       std::function<void(double)> set);
FormEntry choice_field(const QString& name, const QStringList& options, qsizetype chosen, const QString& tooltip,
                       std::function<void(qsizetype)> choose);

template <class Number>
FormEntry number_field(const QString& name, Number& value, NumberLimits range, const QString& tooltip) {
    return number_field(name, static_cast<double>(value), range, tooltip, [&value](double typed) {
        value = static_cast<Number>(std::is_integral_v<Number> ? std::round(typed) : typed);
    });
}

/// No text is no value.
template <class Number>
FormEntry optional_number_field(const QString& name, std::optional<Number>& value, NumberLimits range,
                                const QString& tooltip) {
    return {EditorKind::Text, name, tooltip, value ? to_qt(format_number(*value, 4)) : QString(),
            [&value, range](const QString& text) {
                value = text.trimmed().isEmpty() ? std::nullopt
                                                 : std::optional(static_cast<Number>(parse_number_field(text, range)));
            }};
}

template <class Id>
FormEntry id_field(const QString& name, Id& id, const QString& tooltip) {
    return {EditorKind::Text, name, tooltip, to_qt(to_string(id)),
            [&id](const QString& text) { id = Id{parse_id_field(text)}; }};
}

template <class Enum>
QStringList enumerator_names() {
    QStringList names;
    for (const Named<Enum>& entry : names_of(Enum{})) {
        names << to_qt(entry.name);
    }
    return names;
}

template <class Enum>
FormEntry enum_field(const QString& name, Enum& value, const QString& tooltip) {
    return {EditorKind::Choice,
            name,
            tooltip,
            to_qt(name_of(value)),
            [&value](const QString& text) { value = from_name<Enum>(text.toStdString()).value_or(value); },
            enumerator_names<Enum>()};
}

/// Bits that have no name are kept.
template <class Enum>
FormEntry flags_field(const QString& name, Flags<Enum>& flags, const QString& tooltip) {
    return {EditorKind::Flags,
            name,
            tooltip,
            to_qt(to_string(flags)),
            [&flags](const QString& text) {
                for (const Named<Enum>& entry : names_of(Enum{})) {
                    flags.set(entry.value, text.split(" | ").contains(to_qt(entry.name)));
                }
            },
            enumerator_names<Enum>()};
}

} // namespace sweepscope::ui
