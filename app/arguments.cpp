#include "app/arguments.h"

#include <CLI/CLI.hpp>
#include <filesystem>
#include <iostream>

#include "app/commands/commands.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

constexpr const char* examples = R"(Examples:
  sixspaces                                  open the window
  sixspaces teapot.obj                       open it on a model
  sixspaces matrices --format latex --set camera.eye=3,0,4
  sixspaces trace lecture.scene.json --point 1,1,0 --format json
  sixspaces render teapot.obj --pane clip --size 1600x1200 -o clip.png
  sixspaces info teapot.obj

Exit status: 0 done, 1 check found a mistake, 2 bad usage or input. COMMAND --help lists a command's options.)";

class Parser {
public:
    Parser() {
        app_.set_version_flag("--version", "sixspaces " SIXSPACES_VERSION);
        app_.footer(examples);
        app_.require_subcommand(0, 1);
        arguments_.command = {runWindow, Command::Needs::Display};
        addScene(app_);
        addNumberCommands();
        addFigureCommands();
        addReportCommands();
        addTeachingCommands();
    }

    std::variant<Arguments, int> parse(int argc, char** argv) {
        try {
            if (argc > 1) refuseMistypedCommand(argv[1]);
            app_.parse(argc, argv);
            return arguments_;
        } catch (const CLI::Success& done) {
            return app_.exit(done);
        } catch (const CLI::ParseError& error) {
            std::cerr << "sixspaces: " << error.what() << " (see --help)\n";
            return exitBadInput;
        }
    }

private:
    void addNumberCommands() {
        constexpr const char* formats = "text, json, csv, latex, markdown, numpy, glm, eigen, glsl, hlsl or js";
        constexpr const char* styles =
            "decimals; fractions (text, latex, markdown); or symbols (latex, markdown, glm)";
        CLI::App& matrices = addCommand({runMatrices}, "matrices", "Print the matrices",
                                        "sixspaces matrices scene.json --matrix mvp --format glm");
        addScene(matrices);
        addOutput(matrices, formats);
        matrices.add_option("--matrix", arguments_.matrix,
                            "Only this one: model, view, projection, viewport, modelview or mvp");
        matrices.add_option("--as", arguments_.style, styles);

        CLI::App& trace = addCommand({runTrace}, "trace", "Follow points through the six spaces",
                                     "sixspaces trace --point 0,1.3,0.5 --point=-1,0,0 --set projection.fovy=60");
        addScene(trace);
        addOutput(trace, formats);
        addPoint(trace, "A point of model space; may be repeated");
        trace.add_flag("--all", arguments_.allVertices, "Every vertex of the object")
            ->excludes("--point", "--vertex");
        trace.add_option("--as", arguments_.style, styles);

        CLI::App& mesh = addCommand({runMesh}, "mesh", "Write the meshes as OBJ, in any space",
                                    "sixspaces mesh teapot.obj --space ndc -o ndc.obj");
        addScene(mesh);
        addOutput(mesh);
        mesh.add_option("--space", arguments_.space, "model, world, view, clip, ndc or device")->required();
    }

    void addFigureCommands() {
        constexpr auto draws = Command::Needs::Fonts;
        CLI::App& render = addCommand({runRender, draws}, "render", "Draw a figure as PNG, SVG or PDF",
                                      "sixspaces render scene.json --pane ndc --size 1200x900 -o ndc.svg");
        addFigure(render, "The .png, .svg or .pdf file to write");
        render.add_option("--format", arguments_.format, "png, svg or pdf, where -o does not say");
        render
            .add_option("--at", arguments_.at,
                        "For --pane step: from 1 (model) to 6 (device), or any moment between")
            ->type_name("T");

        CLI::App& animate = addCommand({runAnimate, draws}, "animate", "Film the morph, a spin or a slider's sweep",
                                       "sixspaces animate --sweep projection.fovy=20:90 --pane device -o zoom.mp4");
        addFigure(animate, "NAME.mp4 or NAME.gif, which need ffmpeg; or NAME.png for numbered frames");
        animate.add_flag("--spin", arguments_.spin, "Turn the object once round, in place of the morph");
        animate.add_option("--sweep", arguments_.sweep, "Take a number from one value to another")
            ->type_name("KEY=FROM:TO")
            ->excludes("--spin");
        animate.add_option("--frames", arguments_.frames)->capture_default_str();
        animate.add_option("--fps", arguments_.framesPerSecond, "Frames a second")->capture_default_str();

        CLI::App& handout = addCommand({runHandout, draws}, "handout", "Write a lesson as a PDF, a page to a step",
                                       "sixspaces handout --lesson clip-first -o clipping.pdf");
        addScene(handout);
        handout.add_option("-o,--output", arguments_.output, "The .pdf file to write")
            ->type_name("PATH")
            ->required();
        handout.add_flag("--greyscale", arguments_.greyscale);
    }

    void addReportCommands() {
        CLI::App& info =
            addCommand({runInfo}, "info", "Describe a model", "sixspaces info teapot.stl --format json");
        info.add_option("MODEL", arguments_.file, "A model file")->required();
        addOutput(info, "text or json");

        CLI::App& clip = addCommand({runClip}, "clip", "List what clipping leaves of each face and line",
                                    "sixspaces clip --set projection.near=4");
        addScene(clip);
        addOutput(clip, "text or json");

        CLI::App& unproject = addCommand({runUnproject}, "unproject", "Run the pipeline backwards from a pixel",
                                         "sixspaces unproject --pixel 312.5,431.5 --depth 0.48");
        addScene(unproject);
        addOutput(unproject, "text or json");
        unproject.add_option("--pixel", arguments_.pixel, "Device coordinates; centres are at the halves")
            ->type_name("X,Y")
            ->required();
        unproject.add_option("--depth", arguments_.depth, "From 0 to 1; picks one point of the ray")
            ->type_name("D");
    }

    void addTeachingCommands() {
        CLI::App& check =
            addCommand({runCheck}, "check", "Judge a student's matrices, or say why something is not seen",
                       "sixspaces check intended.scene.json --view @view.txt --format json");
        addScene(check);
        addOutput(check, "text or json");
        for (const Role role : allRoles) {
            check
                .add_option("--" + std::string(keyOf(role)), arguments_.pasted[static_cast<std::size_t>(role)],
                            "As printed, or as calls")
                ->type_name("TEXT|@PATH");
        }
        check.add_flag("--describe", arguments_.describe, "Say what each matrix is, and compare nothing");

        CLI::App& exercise =
            addCommand({runExercise, Command::Needs::Fonts}, "exercise", "Make questions and their worked key",
                       "sixspaces exercise --kind trace --seed 7 --count 4 --set convention=vulkan -o quiz.tex");
        addScene(exercise);
        addOutput(exercise, "markdown, latex or json");
        exercise.add_option("--kind", arguments_.kind, "trace, lookat, projection, window, clip or depth")
            ->required();
        exercise.add_option("--seed", arguments_.seed, "The same seed gives the same questions")
            ->capture_default_str();
        exercise.add_option("--count", arguments_.count, "How many")->capture_default_str();

        addOutput(addCommand({runLessons}, "lessons", "List the lessons", "sixspaces lessons"), "text or json");
        addCommand({runKeys}, "keys", "List the keys that --set and scene files take", "sixspaces keys");
    }

    void addFigure(CLI::App& command, const char* output) {
        addScene(command);
        command.add_option("-o,--output", arguments_.output, output)->type_name("PATH")->required();
        command.add_option("--pane", arguments_.pane,
                           "all, model, world, view, clip, ndc, device, step, compare, conventions, basis, "
                           "triangles, flat, clipping, depth, backwards, or image: the bare framebuffer");
        command.add_option("--size", arguments_.size, "In pixels")->type_name("WxH");
        addPoint(command, "The point to mark, in model space");
        command.add_option("--background", arguments_.background, "white, dark or transparent");
        command.add_flag("--dark", arguments_.dark, "The dark theme's colours, even on a transparent background");
        command.add_flag("--greyscale", arguments_.greyscale);
        command.add_flag("--no-equations", arguments_.withoutEquations, "Pictures only");
        command.add_flag("--fractions", arguments_.fractions, "Write exact fractions as such");
    }

    CLI::App& addCommand(Command command, const char* name, const char* summary, const char* example) {
        names_.emplace_back(name);
        CLI::App& added = *app_.add_subcommand(name, summary);
        added.footer(std::string("Example:\n  ") + example);
        added.callback([this, command] { arguments_.command = command; });
        return added;
    }

    void addScene(CLI::App& command) {
        command.add_option("FILE", arguments_.file, "A scene or a model. Without it, the opening scene");
        command.add_option("--set", arguments_.settings, "Change the scene; may be repeated. See: sixspaces keys")
            ->type_name("KEY=VALUE")
            ->allow_extra_args(false);
        command.add_option("--lesson", arguments_.lesson, "In place of FILE. See: sixspaces lessons")
            ->type_name("ID")
            ->excludes("FILE");
        command.add_option("--step", arguments_.step, "Of the lesson, from 1")->type_name("N");
        command
            .add_option("--calls", arguments_.calls,
                        "gluLookAt, glm::perspective and the like, to set the scene from")
            ->type_name("TEXT|@PATH");
        command.add_option("--object", arguments_.object, "The object whose model space is meant")
            ->type_name("NAME");
    }

    void addOutput(CLI::App& command, const char* formats = nullptr) {
        if (formats != nullptr) command.add_option("--format", arguments_.format, formats);
        command.add_option("-o,--output", arguments_.output, "Write here, not to standard output")
            ->type_name("PATH");
    }

    void addPoint(CLI::App& command, const char* help) {
        command.add_option("--point", arguments_.points, help)->type_name("X,Y,Z[,W]")->allow_extra_args(false);
        command.add_option("--vertex", arguments_.vertex, "A vertex of the object, from 0")
            ->type_name("N")
            ->excludes("--point");
    }

    /// It would otherwise be taken for a file to open.
    void refuseMistypedCommand(const std::string& word) const {
        std::error_code ignored;
        const bool couldBeFile =
            word.find_first_of("./\\") != std::string::npos || std::filesystem::exists(word, ignored);
        if (word.starts_with('-') || couldBeFile || std::ranges::count(names_, word) != 0) return;
        throw CLI::ParseError(unknownName("command", word, names_), exitBadInput);
    }

    CLI::App app_{"Six Spaces shows one scene in model, world, view, clip, NDC and device space.", "sixspaces"};
    Arguments arguments_;
    std::vector<std::string> names_;
};

} // namespace

std::variant<Arguments, int> parseArguments(int argc, char** argv) {
    return Parser().parse(argc, argv);
}

} // namespace sixspaces
