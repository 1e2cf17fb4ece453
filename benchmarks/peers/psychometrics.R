# For each sample in a folder: alpha, omega, exploratory factors and a confirmatory model. One JSON object a line.
suppressMessages({ library(psych); library(lavaan) })
options(warn = -1)

numbers <- function(x) paste0("[", paste(ifelse(is.finite(x), sprintf("%.15g", x), "NaN"), collapse = ","), "]")
attempt <- function(x) tryCatch(suppressMessages(x), error = function(e) NaN)
rotated <- function(loadings) {
  for (again in 1:3) loadings <- unclass(varimax(unclass(loadings), eps = 1e-15)$loadings)
  loadings <- loadings[, order(-colSums(loadings^2))]
  t(loadings) * sign(colSums(loadings))
}

for (path in sort(list.files(commandArgs(TRUE)[1], full.names = TRUE))) {
  x <- read.csv(path)
  scales <- split(names(x), substr(names(x), 1, 1))
  first <- x[scales[[1]]]
  holed <- first
  holed[cbind(1:9, rep(1:3, 3))] <- NA
  pairwise <- attempt(alpha(holed, check.keys = FALSE, warnings = FALSE))
  model <- paste(names(scales), "=~", sapply(scales, paste, collapse = "+"), collapse = "\n")
  fit <- cfa(model, x, control = list(iter.max = 1500))
  converged <- lavInspect(fit, "converged")
  tight <- list(opt = list(factr = 10, maxit = 1000))
  figures <- list(
    pairwise = c(pairwise$total$raw_alpha, pairwise$item.stats$r.drop, pairwise$alpha.drop$raw_alpha),
    omega = attempt({
      one <- factanal(first, 1, control = tight)
      sds <- sapply(first, sd)
      common <- sum(one$loadings * sds)^2
      common / (common + sum(one$uniquenesses * sds^2))
    }),
    ml = attempt(rotated(factanal(x, length(scales), rotation = "none", control = tight)$loadings)),
    minres = attempt(rotated(fa(cor(x), length(scales), fm = "minres", rotate = "none", warnings = FALSE)$loadings)),
    converged = as.numeric(converged),
    admissible = as.numeric(converged && lavInspect(fit, "post.check")),
    fit = if (converged) attempt(fitMeasures(fit, c("chisq", "cfi", "tli", "rmsea", "rmsea.ci.lower", "rmsea.ci.upper", "srmr"))) else NaN,
    ses = if (converged) attempt(with(standardizedSolution(fit), se[op == "=~"])) else NaN,
    variance = min(diag(lavInspect(fit, "est")$psi))
  )
  cat("{", paste0('"', names(figures), '":', sapply(figures, numbers), collapse = ","), "}\n")
}
