#include "widgets/viewport/gl_check.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QRegularExpression>

namespace sweepscope::ui {
namespace {

/// The name of the renderer behind an OpenGL 3.3 core context, if there is one.
std::optional<QString> probe_renderer() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QOpenGLContext context;
    context.setFormat(format);
    QOffscreenSurface surface;
    surface.setFormat(format);
    surface.create();
    if (!context.create() || !context.makeCurrent(&surface) || context.isOpenGLES() ||
        context.format().version() < std::pair(3, 3)) {
        return std::nullopt;
    }
    return QString::fromLatin1(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
}

const std::optional<QString>& renderer_name() {
    static const std::optional<QString> name = probe_renderer();
    return name;
}

} // namespace

std::optional<std::string> display_problem() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
        return "There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set. Run it under xvfb-run, or use "
               "sweepscope-cli, which needs none.";
    }
#endif
    return std::nullopt;
}

std::optional<std::string> opengl_problem() {
    if (renderer_name()) {
        return std::nullopt;
    }
#ifdef Q_OS_WIN
    return "The 3D view needs OpenGL 3.3, and this computer's graphics driver does not offer it.\n\n"
           "Install the latest driver from the maker of the graphics card: Intel, AMD or NVIDIA. In a virtual machine, "
           "turn on 3D acceleration.\n\n"
           "If neither is possible, put Mesa's software renderer beside sweepscope.exe as opengl32sw.dll, and set the "
           "environment variable QT_OPENGL to software. sweepscope-cli.exe needs no OpenGL.";
#else
    return "The 3D view needs OpenGL 3.3, and this display does not offer it. Update the graphics driver or install "
           "Mesa's software renderer, or use sweepscope-cli, which needs neither.";
#endif
}

bool opengl_is_software() {
    static const QRegularExpression software("llvmpipe|softpipe|swiftshader|basic render",
                                             QRegularExpression::CaseInsensitiveOption);
    return renderer_name().value_or(QString()).contains(software);
}

} // namespace sweepscope::ui
