#include "widgets/viewport/pipeline.h"

#include "core/model/surfaces/color.h"

#include <QFile>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFrustumCulling>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderStateSet>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QSortPolicy>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QViewport>

namespace sweepscope::ui {
namespace {

using namespace Qt3DRender;

struct StageSetup {
    DrawStage stage;
    QDepthTest::DepthFunction depth_test;
    bool is_level = false;
    float opacity = 1;
};

constexpr std::array stage_setups{
    StageSetup{DrawStage::Solid, QDepthTest::Less, true},
    StageSetup{DrawStage::TerrainLayers, QDepthTest::Equal, true},
    StageSetup{DrawStage::Translucent, QDepthTest::LessOrEqual, true},
    StageSetup{DrawStage::Faint, QDepthTest::Greater, false, 0.35f},
    StageSetup{DrawStage::Fills, QDepthTest::LessOrEqual},
    StageSetup{DrawStage::Strokes, QDepthTest::LessOrEqual},
    StageSetup{DrawStage::OnTop, QDepthTest::Always},
    StageSetup{DrawStage::Sprites, QDepthTest::Always},
};

QByteArray shader_file(const QString& name) {
    QFile file(":/shaders/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QEffect* make_effect(Qt3DCore::QNode* parent, const QString& name, const QByteArray& defines = {}) {
    const QByteArray preamble = "#version 330 core\n" + defines + shader_file("cutaway.glsl");
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(preamble + shader_file(name + ".vert"));
    program->setFragmentShaderCode(preamble + shader_file(name + ".frag"));
    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    technique->addRenderPass(pass);
    auto* effect = new QEffect(parent);
    effect->addTechnique(technique);
    return effect;
}

void add_states(QRenderStateSet* states, const StageSetup& setup) {
    auto* depth = new QDepthTest;
    depth->setDepthFunction(setup.depth_test);
    states->addRenderState(depth);
    // A room's polygons face inwards, so with back faces culled it can be looked into.
    auto* cull = new QCullFace;
    cull->setMode(setup.is_level ? QCullFace::Back : QCullFace::NoCulling);
    states->addRenderState(cull);
    if (setup.stage != DrawStage::Solid) {
        auto* premultiplied = new QBlendEquationArguments;
        premultiplied->setSourceRgba(QBlendEquationArguments::One);
        premultiplied->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
        states->addRenderState(premultiplied);
        states->addRenderState(new QBlendEquation);
        states->addRenderState(new QNoDepthMask);
    }
}

void add_stage(QFrameGraphNode* parent, const StageSetup& setup, QLayer* layer) {
    auto* filter = new QLayerFilter(parent);
    filter->addLayer(layer);
    auto* uniforms = new QRenderPassFilter(filter);
    uniforms->addParameter(new QParameter(QStringLiteral("opacity"), setup.opacity));
    auto* states = new QRenderStateSet(uniforms);
    add_states(states, setup);
    QFrameGraphNode* leaf = states;
    if (setup.stage == DrawStage::Translucent) {
        auto* sorting = new QSortPolicy(states);
        sorting->setSortTypes(QList<QSortPolicy::SortType>{QSortPolicy::BackToFront});
        leaf = sorting;
    }
    if (setup.is_level) {
        new QFrustumCulling(leaf);
    }
}

void add_clearing(QFrameGraphNode* parent) {
    constexpr Color color = colors::background;
    auto* clear = new QClearBuffers(parent);
    clear->setBuffers(QClearBuffers::ColorDepthBuffer);
    clear->setClearColor(QColor(color.r, color.g, color.b));
    new QNoDraw(clear);
}

} // namespace

Pipeline::Pipeline(Qt3DCore::QEntity* root, QCamera* camera) : frame_graph_(new QRenderSurfaceSelector) {
    auto* selector = new QCameraSelector(new QViewport(frame_graph_));
    selector->setCamera(camera);
    uniforms_node_ = new QTechniqueFilter(selector);
    add_clearing(uniforms_node_);
    for (const StageSetup& setup : stage_setups) {
        layers_[setup.stage] = new QLayer(root);
        add_stage(uniforms_node_, setup, layers_[setup.stage]);
    }
    capturer_ = new QRenderCapture(uniforms_node_);
    new QNoDraw(capturer_);

    effects_ = {{Shading::Plain, make_effect(root, "level")},
                {Shading::Textured, make_effect(root, "level", "#define TEXTURED\n")},
                {Shading::Terrain, make_effect(root, "level", "#define TEXTURED\n#define TERRAIN\n")},
                {Shading::Overlay, make_effect(root, "overlay")},
                {Shading::Sprite, make_effect(root, "sprite")}};
}

void Pipeline::set_uniform(const QString& name, const QVariant& value) {
    QParameter*& parameter = uniforms_[name];
    if (!parameter) {
        parameter = new QParameter(name, value);
        uniforms_node_->addParameter(parameter);
    }
    parameter->setValue(value);
}

} // namespace sweepscope::ui
