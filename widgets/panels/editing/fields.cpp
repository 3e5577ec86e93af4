#include "widgets/panels/editing/fields.h"

#include "core/base/error.h"

#include <QRegularExpression>

namespace sweepscope::ui {

double parse_number_field(const QString& text, NumberLimits range) {
    const std::optional<double> number = parse_double(text.toStdString());
    if (!number || *number < range.least || *number > range.most) {
        fail("{} is not a number from {} to {}", excerpt(text.toStdString()), format_number(range.least),
             format_number(range.most));
    }
    return *number;
}

Vec3 parse_vector_field(const QString& text) {
    static const QRegularExpression separators(R"([\s,;()\[\]]+)");
    constexpr NumberLimits extent{-100000, 100000};
    const QStringList words = text.split(separators, Qt::SkipEmptyParts);
    if (words.size() != 3) {
        fail("{} is not three numbers, such as 1, 2.5, 0", excerpt(text.toStdString()));
    }
    return {parse_number_field(words[0], extent), parse_number_field(words[1], extent),
            parse_number_field(words[2], extent)};
}

std::uint32_t parse_id_field(const QString& text) {
    const std::optional<std::uint32_t> id = parse_hex(text.toStdString());
    if (!id) {
        fail("{} is not a hex id, such as 0x02000001", excerpt(text.toStdString()));
    }
    return *id;
}

FormEntry heading_field(const QString& name) {
    return {.kind = EditorKind::Heading, .name = name};
}

FormEntry text_field(const QString& name, std::string& value, const QString& tooltip) {
    return {EditorKind::Text, name, tooltip, to_qt(value),
            [&value](const QString& text) { value = text.toStdString(); }};
}

FormEntry check_field(const QString& name, bool& value, const QString& tooltip) {
    return {EditorKind::Check, name, tooltip, value ? "on" : "",
            [&value](const QString& text) { value = !text.isEmpty(); }};
}

FormEntry vector_field(const QString& name, Vec3& value, const QString& tooltip) {
    return {EditorKind::Vector, name, tooltip, to_qt(format_vector(value)),
            [&value](const QString& text) { value = parse_vector_field(text); }};
}

FormEntry number_field(const QString& name, double value, NumberLimits range, const QString& tooltip,
                       std::function<void(double)> set) {
    return {EditorKind::Text, name, tooltip, to_qt(format_number(value, 4)),
            [range, set = std::move(set)](const QString& text) { set(parse_number_field(text, range)); }};
}

FormEntry choice_field(const QString& name, const QStringList& options, qsizetype chosen, const QString& tooltip,
                       std::function<void(qsizetype)> choose) {
    return {EditorKind::Choice,
            name,
            tooltip,
            options.value(chosen),
            [options, choose = std::move(choose)](const QString& text) {
                if (options.contains(text)) {
                    choose(options.indexOf(text));
                }
            },
            options};
}

} // namespace sweepscope::ui
