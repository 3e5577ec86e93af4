// Text and paths crossing between core and Qt, and users' text made safe for widgets that take markup.
#pragma once

#include <QString>

#include <filesystem>
#include <string_view>

namespace sweepscope::ui {

/// From UTF-8. The way back is QString::toStdString.
inline QString to_qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QString path_to_qt(const std::filesystem::path& path) {
    return QString::fromStdU16String(path.u16string());
}

inline std::filesystem::path path_from_qt(const QString& text) {
    return {text.toStdU16String()};
}

/// A tooltip that shows exactly `text`, wrapped. Qt would otherwise guess whether it is markup.
inline QString plain_tooltip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

/// For a menu entry, button or tab, where "&" would mark a mnemonic.
inline QString plain_menu_text(QString text) {
    return text.replace('&', "&&");
}

} // namespace sweepscope::ui
