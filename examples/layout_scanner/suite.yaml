name: layout-scanner
description: Grades a repository layout scanner against ground truth, with 51 checks and four judges.
plugins: [layout_checks]
pass_threshold: 0.5  # A rating of 3.0.
critique: failing

tiers:
  - name: programmatic
    kind: checks
    weight: 0.6
    pass_threshold: 0  # Only a critical check stops the job.
    dimensions:
      output_quality: 0.25
      accuracy: 0.25
      classification: 0.2
      performance: 0.15
      edge_cases: 0.15
      git: {weight: 0.1, when: "contains(input.passes || `[]`, 'git')"}
      content: {weight: 0.1, when: "contains(input.passes || `[]`, 'content')"}
      scc: {weight: 0.1, when: "scc != `null`"}
    checks:
      - {id: OQ-1, use: required_keys, dimension: output_quality, severity: critical}
      - {id: OQ-2, use: schema_compliant, dimension: output_quality, severity: critical}
      - {id: OQ-3, use: files_present, dimension: output_quality, severity: critical}
      - {id: OQ-4, use: directories_present, dimension: output_quality, severity: critical}
      - {id: OQ-5, use: hierarchy_valid, dimension: output_quality, severity: high}
      - {id: OQ-6, use: ids_unique, dimension: output_quality, severity: critical}
      - {id: OQ-7, use: ids_format, dimension: output_quality, severity: high}
      - {id: OQ-8, use: statistics_accurate, dimension: output_quality, severity: high}

      - {id: AC-1, use: file_count, dimension: accuracy, severity: critical}
      - {id: AC-2, use: directory_count, dimension: accuracy, severity: critical}
      - {id: AC-3, use: paths_normalized, dimension: accuracy, severity: high}
      - {id: AC-4, use: sizes_accurate, dimension: accuracy, severity: medium}
      - {id: AC-5, use: depths_correct, dimension: accuracy, severity: high}
      - {id: AC-6, use: parent_links, dimension: accuracy, severity: critical}
      - {id: AC-7, use: child_lists, dimension: accuracy, severity: high}
      - {id: AC-8, use: recursive_counts, dimension: accuracy, severity: high}

      - {id: CL-1, use: source_detected, dimension: classification, severity: high}
      - {id: CL-2, use: tests_detected, dimension: classification, severity: high}
      - {id: CL-3, use: vendor_detected, dimension: classification, severity: high}
      - {id: CL-4, use: config_detected, dimension: classification, severity: medium}
      - {id: CL-5, use: docs_detected, dimension: classification, severity: medium}
      - {id: CL-6, use: confidence_in_range, dimension: classification, severity: medium}

      - {id: PF-1, use: small_scan_time, dimension: performance, severity: high}
      - {id: PF-2, use: medium_scan_time, dimension: performance, severity: medium}
      - {id: PF-3, use: large_scan_time, dimension: performance, severity: medium}
      - {id: PF-4, use: peak_memory, dimension: performance, severity: low}

      - {id: EC-1, use: unicode_paths, dimension: edge_cases, severity: high}
      - {id: EC-2, use: symlinks_not_followed, dimension: edge_cases, severity: medium}
      - {id: EC-3, use: deep_nesting, dimension: edge_cases, severity: high}
      - {id: EC-4, use: empty_files, dimension: edge_cases, severity: low}
      - {id: EC-5, use: hidden_files, dimension: edge_cases, severity: medium}
      - {id: EC-6, use: special_characters, dimension: edge_cases, severity: medium}

      - {id: GM-1, use: last_commit, dimension: git, severity: high}
      - {id: GM-2, use: last_author, dimension: git, severity: high}
      - {id: GM-3, use: commit_count, dimension: git, severity: medium}
      - {id: GM-4, use: first_commit, dimension: git, severity: low}
      - {id: GM-5, use: file_age, dimension: git, severity: medium}
      - {id: GM-6, use: tracked_status, dimension: git, severity: low}

      - {id: CM-1, use: line_counts, dimension: content, severity: high}
      - {id: CM-2, use: content_hashes, dimension: content, severity: high}
      - {id: CM-3, use: encodings, dimension: content, severity: medium}
      - {id: CM-4, use: binaries_detected, dimension: content, severity: high}
      - {id: CM-5, use: empty_line_counts, dimension: content, severity: low}
      - {id: CM-6, use: large_files, dimension: content, severity: medium}

      - {id: SC-1, use: scc_file_count, dimension: scc, severity: high}
      - {id: SC-2, use: scc_languages, dimension: scc, severity: high}
      - {id: SC-3, use: scc_directories, dimension: scc, severity: medium}
      - {id: SC-4, use: scc_total_size, dimension: scc, severity: medium}
      - {id: SC-5, use: scc_source_files, dimension: scc, severity: medium}
      - {id: SC-6, use: scc_paths, dimension: scc, severity: low}
      - {id: SC-7, use: scc_vendor_files, dimension: scc, severity: high}

  - name: panel
    kind: panel
    weight: 0.4
    required: false
    pass_threshold: 0.5
    dimensions:  # The judge's weight times the sub-dimension's.
      reasoning.accuracy: 0.12          # 0.3 x 0.4
      reasoning.quality: 0.09           # 0.3 x 0.3
      reasoning.calibration: 0.09       # 0.3 x 0.3
      taxonomy.accuracy: 0.1            # 0.25 x 0.4
      taxonomy.rollups: 0.075           # 0.25 x 0.3
      taxonomy.languages: 0.075         # 0.25 x 0.3
      hierarchy.links: 0.0875           # 0.25 x 0.35
      hierarchy.depths: 0.0625          # 0.25 x 0.25
      hierarchy.counts: 0.0625          # 0.25 x 0.25
      hierarchy.paths: 0.0375           # 0.25 x 0.15
      language.extensions: 0.08         # 0.2 x 0.4
      language.special_files: 0.05      # 0.2 x 0.25
      language.edge_cases: 0.04         # 0.2 x 0.2
      language.distribution: 0.03       # 0.2 x 0.15
    judges:
      - {name: classification-reasoning, model: "qwen3:14b", dimensions: [reasoning]}
      - {name: directory-taxonomy, model: "llama3.1:8b", dimensions: [taxonomy]}
      - {name: hierarchy-consistency, model: "qwen3:14b", dimensions: [hierarchy]}
      - {name: language-detection, model: "llama3.1:8b", dimensions: [language]}
    assertions:
      - {use: classifications_true, dimension: reasoning}
      - {use: rollups_true, dimension: taxonomy}
      - {use: parent_links, dimension: hierarchy}
      - {use: depths_correct, dimension: hierarchy}
      - {use: recursive_counts, dimension: hierarchy}
      - {use: languages_true, dimension: language}

# A judge's rubrics all read the same small sample, so the model server reads it only once.
rubrics:
  reasoning.accuracy:
    reads: &classified
      files: >-
        sort_by(values(output.files), &path)[:6].{path: path, kind: classification, reason: reason, confidence: confidence}
    criterion: Each file's kind is the one that a developer would give it from its path.
    levels: &usual {1: Under 70% are right, 2: 70% or more, 3: 85% or more, 4: 95% or more, 5: All are right}
  reasoning.quality:
    reads: *classified
    criterion: Each reason names the folder, file name, extension or language that decided the kind.
    levels: {1: No reasons, 2: Many are vague, 3: Some are vague, 4: Nearly all are concrete, 5: All are concrete}
  reasoning.calibration:
    reads: *classified
    criterion: Confidence is high where the path settles the kind, and lower where the kind is a guess.
    levels: {1: Unrelated to the evidence, 2: Often off, 3: Sometimes off, 4: Slightly off, 5: Always fitting}

  taxonomy.accuracy:
    reads: &folders
      directories: >-
        sort_by(values(output.directories), &path)[:3].{path: path, kind: classification, files: recursive_file_count,
        kinds: classifications, languages: languages}
    criterion: Each directory's kind suits its name and the kinds of file below it.
    levels: *usual
  taxonomy.rollups:
    reads: *folders
    criterion: In each directory, the numbers under kinds add up to its number of files.
    levels: *usual
  taxonomy.languages:
    reads: *folders
    criterion: In each directory, the languages are plausible and add up to its number of files.
    levels: *usual

  hierarchy.links:
    reads: &tree
      directories: >-
        sort_by(values(output.directories), &path)[:3].{path: path, id: id, parent: parent_directory_id, depth: depth,
        direct: direct_file_count, recursive: recursive_file_count}
      files: "sort_by(values(output.files), &path)[:1].{path: path, parent: parent_directory_id, depth: depth}"
    criterion: The root "." has no parent, and every other parent is the id of a directory.
    levels: &strict {1: Under 90% are right, 2: 90% or more, 3: 95% or more, 4: 99% or more, 5: All are right}
  hierarchy.depths:
    reads: *tree
    criterion: Each depth equals the number of slashes in the path.
    levels: *strict
  hierarchy.counts:
    reads: *tree
    criterion: No directory's recursive count is below its direct count.
    levels: *strict
  hierarchy.paths:
    reads: *tree
    criterion: Each path lies directly inside the path of its parent.
    levels: *strict

  language.extensions:
    reads: &languages
      with_extension: "sort_by(values(output.files), &path)[?extension != ''] | [:5].{path: path, language: language}"
      without_extension: "sort_by(values(output.files), &path)[?extension == ''] | [:3].{path: path, language: language}"
      totals: "output.statistics.{files: total_files, languages: languages}"
    criterion: Each file with an extension has the language that the extension stands for.
    levels: &detection {1: Under 80% are right, 2: 80% or more, 3: 90% or more, 4: 95% or more, 5: All are right}
  language.special_files:
    reads: *languages
    criterion: Files known by name, such as Makefile and Dockerfile, have their own language, if any are shown.
    levels: *detection
  language.edge_cases:
    reads: *languages
    criterion: Other files without an extension have a plausible language or "unknown", if any are shown.
    levels: *detection
  language.distribution:
    reads: *languages
    criterion: The totals by language add up to the number of files, and include each language shown.
    levels: *detection
