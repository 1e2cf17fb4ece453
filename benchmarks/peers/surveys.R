# The tables of a survey report for bfi.csv. Prints them, and last one JSON object with the time after start-up.
suppressMessages({ library(psych); library(lavaan) })
options(mc.cores = 1)
began <- proc.time()

data <- read.csv(commandArgs(TRUE)[1])
scales <- sapply(c("A", "C", "E", "N", "O"), paste0, 1:5, simplify = FALSE)
x <- data[unlist(scales)]
print(describe(x))
print(response.frequencies(x))
reversed <- c("A1", "C4", "C5", "E1", "E2", "O2", "O5")
x[reversed] <- 7 - x[reversed]

scores <- sapply(scales, function(items) rowMeans(x[items]))
print(describe(scores))
print(cor(scores, use = "complete.obs"))
print(p.adjust(apply(scores, 2, function(score) t.test(score, mu = 3.5)$p.value), "holm"))

alphas <- sapply(scales, function(items) {
  own <- na.omit(x[items])
  found <- alpha(own, check.keys = FALSE)
  print(found)
  one <- factanal(own, 1)
  sds <- sapply(own, sd)
  common <- sum(one$loadings * sds)^2
  print(common / (common + sum(one$uniquenesses * sds^2)))
  print(KMO(cor(own)))
  print(cortest.bartlett(cor(own), nrow(own)))
  found$total$raw_alpha
})

complete <- na.omit(x)
r <- cor(complete)
kmo <- KMO(r)
print(kmo)
print(cortest.bartlett(r, nrow(complete)))
print(fa.parallel(r, n.obs = nrow(complete), fa = "pc", plot = FALSE)$pc.sim)
print(principal(r, 5, rotate = "varimax")$loadings)
print(fa(r, 5, n.obs = nrow(complete), rotate = "varimax")$loadings)

fit <- cfa(paste(names(scales), "=~", sapply(scales, paste, collapse = "+"), collapse = "\n"), complete)
measures <- fitMeasures(fit, c("chisq", "df", "pvalue", "cfi", "tli", "rmsea", "rmsea.ci.lower", "rmsea.ci.upper", "srmr"))
print(measures)
print(parameterEstimates(fit, standardized = TRUE))
standardized <- lavInspect(fit, "std")
print(standardized$psi)
print(sapply(names(scales), function(scale) {
  l <- standardized$lambda[scales[[scale]], scale]
  c(ave = mean(l^2), cr = sum(l)^2 / (sum(l)^2 + sum(1 - l^2)))
}))
within <- sapply(scales, function(items) mean(abs(r[items, items])[lower.tri(diag(5))]))
print(sapply(scales, function(a) sapply(scales, function(b) mean(abs(r[a, b])))) / sqrt(outer(within, within)))

spent <- proc.time() - began
cat(sprintf(
  '{"seconds": %f, "cpu": %f, "figures": [%.12g, %.12g, %.12g]}\n',
  spent[["elapsed"]], spent[["user.self"]] + spent[["sys.self"]], alphas[["A"]], kmo$MSA, measures[["chisq"]]
))
